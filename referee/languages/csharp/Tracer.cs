using System.Diagnostics;

namespace Referee;

/// <summary>
/// Receives the calls that <see cref="Hooks"/> adds to a bot, and makes a snapshot of the bot's numbers at each answer.
/// It judges nothing. languages/README.md describes the snapshots.
/// </summary>
public sealed class Tracer
{
    const int MaxDepth = 3, MaxVariables = 200;
    /// <summary>Finding a method's caller is slow, so it is done only this often in a turn.</summary>
    const int MaxCalls = 20;
    /// <summary>The key that stands for all of a container.</summary>
    const string Whole = "";

    /// <summary>
    /// `Count` orders the writes. One that is not certain counts only for the numbers that it has changed.
    /// </summary>
    sealed record Write(long Count, int Turn, int Line, string Name, object? Value, bool IsArgument, bool IsCertain);

    /// <summary>`First` and `Last` are the lines of the method that the variable belongs to.</summary>
    sealed record Named(string Name, object? Value, int First, int Last, Write? Write);

    sealed record Number(object Value, int? Line, int? Turn);

    readonly Dictionary<(int First, string Name), Named> variables = [];
    readonly Dictionary<object, Dictionary<string, Write>> writesToParts = new(ReferenceEqualityComparer.Instance);
    readonly Dictionary<(int Line, string Name, bool IsArgument), Write[]> log = [];
    readonly Dictionary<int, int> calls = [];
    Dictionary<string, Number> lastNumbers = [];
    long count;

    /// <summary>The tracer of the game that is being played.</summary>
    internal static Tracer Current { get; set; } = new();

    /// <summary>Turn 0 is the time before the first clue.</summary>
    internal int Turn { get; private set; }

    /// <summary>`word` is the variable's name, or that of the field of it that was written.</summary>
    public static bool Variable(int line, string word, string name, object? value, int first, int last, bool isCertain)
    {
        Current.variables[(first, name)] =
            new(name, value, first, last, Current.Note(line, word, value, false, isCertain));
        return true;
    }

    public static void Part(int line, string name, object? value, object container, object? key, bool isCertain)
    {
        Current.writesToParts.TryAdd(container, []);
        Current.writesToParts[container][$"{key}"] = Current.Note(line, name, value, false, isCertain);
    }

    public static T Returned<T>(int line, string name, T value)
    {
        Current.Note(line, name, value, false, true);
        return value;
    }

    public static void Entered(int first, int last, params (string Name, object? Value)[] parameters)
    {
        if ((Current.calls[first] = Current.calls.GetValueOrDefault(first) + 1) > MaxCalls) return;
        if (LinesOf(new StackTrace(true)) is not [_, var line, .. var outerLines]) return;
        Dictionary<string, Named> ofCallers = Current.VisibleFrom([line, .. outerLines]);
        foreach ((string name, object? value) in parameters)
        {
            Write byCall = Current.Note(line, name, value, true, true);
            // A call sets a parameter, unless it only passes on a variable of the same name, or an object.
            bool isPassedOn = ofCallers.TryGetValue(name, out Named? outer) && Equals(outer.Value, value);
            Current.variables[(first, name)] =
                new(name, value, first, last, isPassedOn ? outer!.Write : value is ValueType ? byCall : null);
        }
    }

    /// <summary>Ends the turn.</summary>
    internal object Snapshot(int game, string @event, StackTrace where, string answer)
    {
        int[] stack = LinesOf(where);
        var writes = log.Values.SelectMany(it => it).OrderBy(it => it.Count)
            .Select(it => new { it.Line, it.Name, values = Values.NumbersIn(it.Value), is_argument = it.IsArgument })
            .ToList();
        Dictionary<string, Number> numbers = [];
        HashSet<object> seen = new(ReferenceEqualityComparer.Instance);
        // An object that has several names goes by the one that it has had longest.
        foreach (Named it in VisibleFrom(stack).Values.OrderBy(it => it.Write?.Count ?? long.MaxValue))
        {
            Add(it.Name, it.Value, it.Write, MaxDepth);
        }
        log.Clear();
        calls.Clear();
        lastNumbers = numbers;
        Turn++;
        return new { game, @event, answer, line = stack.Cast<int?>().FirstOrDefault(), variables = numbers, writes };

        void Add(string name, object? value, Write? outer, int depth)
        {
            if (value is null || numbers.Count >= MaxVariables || value is not ValueType && !seen.Add(value)) return;
            Dictionary<string, Write> partWrites = writesToParts.GetValueOrDefault(value) ?? [];
            Write? write = Latest(outer, partWrites.GetValueOrDefault(Whole));
            if (Values.Summary(value) is object summary)
            {
                bool isUnchanged = lastNumbers.TryGetValue(name, out Number? before) && before.Value.Equals(summary);
                numbers[name] = isUnchanged && write is { IsCertain: false }
                    ? before! : new(summary, write?.Line, write?.Turn);
            }
            foreach ((string key, object? part) in depth > 0 ? Values.Parts(value) : [])
            {
                string path = value is System.Collections.IEnumerable ? $"{name}[{key}]" : $"{name}.{key}";
                Add(path, part, Latest(write, partWrites.GetValueOrDefault(key)), depth - 1);
            }
        }
    }

    /// <summary>A loop leaves only its last two writes, which for a method may be one for each axis.</summary>
    Write Note(int line, string name, object? value, bool isArgument, bool isCertain)
    {
        Write write = new(++count, Turn, line, name, value, isArgument, isCertain);
        log[(line, name, isArgument)] = log.TryGetValue((line, name, isArgument), out Write[]? earlier)
            ? [earlier[^1], write] : [write];
        return write;
    }

    /// <summary>
    /// The static fields, and the variables of the methods that are running. The inner one of a name is taken.
    /// </summary>
    Dictionary<string, Named> VisibleFrom(int[] stack) => stack
        .SelectMany(line => variables.Values.Where(it => it.First > 0 && it.First <= line && line <= it.Last))
        .Concat(variables.Values.Where(it => it.First == 0))
        .DistinctBy(it => it.Name)
        .ToDictionary(it => it.Name);

    /// <summary>The bot's lines in the stack, innermost first.</summary>
    static int[] LinesOf(StackTrace stack) =>
        [.. stack.GetFrames().Where(it => it.GetFileName() == Source.FileName).Select(it => it.GetFileLineNumber())];

    static Write? Latest(Write? one, Write? other) => other?.Count > (one?.Count ?? 0) ? other : one;
}
