using System.Diagnostics;

namespace Referee;

/// <summary>
/// Receives the calls that <see cref="Hooks"/> adds to a bot, and makes a snapshot of the bot's numbers at each answer.
/// It judges nothing. languages/README.md describes the snapshots.
/// </summary>
public sealed class Tracer
{
    /// <summary>Finding a method's caller is slow, so it is done only this often in a turn.</summary>
    const int MaxCalls = 20;

    /// <summary>`Count` orders the writes.</summary>
    sealed record Write(long Count, int Line, string Name, object? Value, bool IsArgument);

    /// <summary>`First` and `Last` are the lines of the method that the variable belongs to.</summary>
    readonly Dictionary<(int First, int Last, string Name), object?> variables = [];
    readonly Dictionary<(int Line, string Name, bool IsArgument), Write[]> log = [];
    readonly Dictionary<int, int> calls = [];
    long count;

    /// <summary>The tracer of the game that is being played.</summary>
    internal static Tracer Current { get; set; } = new();

    internal bool HasStarted { get; private set; }

    public static T Written<T>(int line, string name, T value)
    {
        Current.Note(line, name, value, false);
        return value;
    }

    public static T Keep<T>(int first, int last, string name, T value)
    {
        Current.variables[(first, last, name)] = value;
        return value;
    }

    public static void Entered(int first, int last, params (string Name, object? Value)[] parameters)
    {
        if ((Current.calls[first] = Current.calls.GetValueOrDefault(first) + 1) > MaxCalls) return;
        if (LinesOf(new StackTrace(true)) is not [_, var line, ..]) return;
        foreach ((string name, object? value) in parameters) Current.Note(line, name, Keep(first, last, name, value), true);
    }

    /// <summary>Ends the turn.</summary>
    internal object Snapshot(int game, string @event, StackTrace where, string answer)
    {
        int[] stack = LinesOf(where);
        var writes = log.Values.SelectMany(it => it).OrderBy(it => it.Count)
            .Select(it => new { it.Line, it.Name, values = Values.NumbersIn(it.Value), is_argument = it.IsArgument })
            .ToList();
        // Line 0 has only the static fields. Of two variables of one name, that of the inner method is taken.
        Dictionary<string, object?> visible = [];
        foreach (int line in Enumerable.Reverse(stack).Prepend(0))
        {
            foreach (var (key, value) in variables.Where(it => it.Key.First <= line && line <= it.Key.Last))
            {
                visible[key.Name] = value;
            }
        }
        log.Clear();
        calls.Clear();
        HasStarted = true;
        int? innermost = stack.Cast<int?>().FirstOrDefault();
        return new { game, @event, answer, line = innermost, variables = Values.NumbersByName(visible), writes };
    }

    /// <summary>A loop leaves only its last two writes, which for a method may be one for each axis.</summary>
    void Note(int line, string name, object? value, bool isArgument)
    {
        Write write = new(++count, line, name, value, isArgument);
        log[(line, name, isArgument)] = log.TryGetValue((line, name, isArgument), out Write[]? earlier)
            ? [earlier[^1], write] : [write];
    }

    /// <summary>The bot's lines in the stack, innermost first.</summary>
    static int[] LinesOf(StackTrace stack) =>
        [.. stack.GetFrames().Where(it => it.GetFileName() == Source.FileName).Select(it => it.GetFileLineNumber())];
}
