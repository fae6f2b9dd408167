using System.Diagnostics;
using System.Reflection;
using System.Text;
using System.Text.Json;
using System.Text.Json.Nodes;

namespace Referee;

/// <summary>
/// Plays recorded games again under the <see cref="Tracer"/>. languages/README.md describes what it reads and prints.
/// </summary>
sealed class RunTraced(int index, JsonNode game)
{
    const int OpeningLines = 3;

    static readonly TextWriter Stdout = Console.Out;
    static readonly JsonSerializerOptions LowerCase = new() { PropertyNamingPolicy = JsonNamingPolicy.CamelCase };

    readonly string input = (string)game["input"]!;
    // A turn that never ended is left out.
    int turnsLeft = (int)game["turns"]! - ((bool)game["timed_out"]! ? 1 : 0);

    public static void PlayAll(string source, string games)
    {
        Hooks hooks = new(Source.Analyse(source));
        if (Source.Compile(hooks.CodeWithHooks(), withLines: true) is not CompiledBot bot)
        {
            Console.Error.WriteLine("its traced copy does not compile");
            return;
        }
        Print(new { @event = "source" });
        Console.SetError(TextWriter.Null);
        int index = 0;
        foreach (JsonNode? game in JsonNode.Parse(games)!.AsArray()) new RunTraced(index++, game!).Play(bot.LoadAfresh());
        // The bot may have started threads.
        Environment.Exit(0);
    }

    static void Print(object snapshot) => Stdout.WriteLine(JsonSerializer.Serialize(snapshot, LowerCase));

    void Play(MethodInfo main)
    {
        Tracer.Current = new();
        Console.SetIn(new Input(this));
        Console.SetOut(new Output(this));
        try
        {
            if (turnsLeft > 0) Warm.Call(main);
        }
        catch (Exception error)
        {
            if (turnsLeft > 0) Report("stop", new StackTrace(error, true));
        }
    }

    void Report(string @event, StackTrace where, string answer = "") =>
        Print(Tracer.Current.Snapshot(index, @event, where, answer));

    sealed class Input(RunTraced run) : TextReader
    {
        int position, linesRead;

        public override int Peek() => position < run.input.Length ? run.input[position] : -1;

        public override int Read()
        {
            // The bot has caught the exception that ends its game, and would never leave its loop.
            if (run.turnsLeft == 0) Environment.Exit(0);
            if (linesRead == OpeningLines && !Tracer.Current.HasStarted) run.Report("start", new StackTrace(true));
            if (position == run.input.Length) throw new OperationCanceledException();
            if (run.input[position] == '\n') linesRead++;
            return run.input[position++];
        }
    }

    sealed class Output(RunTraced run) : TextWriter
    {
        readonly StringBuilder line = new();
        StackTrace beganPrinting = new();

        public override Encoding Encoding => Encoding.UTF8;

        public override void Write(char next)
        {
            if (line.Length == 0) beganPrinting = new StackTrace(true);
            line.Append(next);
            if (next != '\n' || run.turnsLeft == 0) return;
            if (!Tracer.Current.HasStarted) run.Report("start", new StackTrace(true));
            run.Report("answer", beganPrinting, $"{line}".TrimEnd());
            line.Clear();
            if (--run.turnsLeft == 0) throw new OperationCanceledException();
        }
    }
}
