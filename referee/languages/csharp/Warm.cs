using System;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Runtime.CompilerServices;
using System.Runtime.Loader;
using System.Text;
using System.Text.RegularExpressions;

namespace Referee;

/// <summary>
/// Plays many games in one runtime, each with an assembly that is as good as new: dotnet warm.dll BOT.dll
/// languages/README.md has the protocol.
/// </summary>
static class Warm
{
    const int Begin = 2, End = 3;
    const long MaxBytes = 256 << 20;

    static readonly Stream Stdin = Console.OpenStandardInput();
    static readonly Stream Stdout = Console.OpenStandardOutput();
    static readonly Stream Stderr = Console.OpenStandardError();
    static readonly Encoding OutputEncoding = Console.Out.Encoding;

    static bool gameIsOver;

    static void Main(string[] args)
    {
        if (Declines(File.ReadAllBytes(args[0]))) return;
        // Old copies stay in memory: a context that can be unloaded compiles far more slowly.
        Assembly Load() => new AssemblyLoadContext(null).LoadFromAssemblyPath(args[0]);
        Assembly first = Load();
        FieldInfo[]? staticFields = StaticFieldsThatStartAtZero(first);
        while (Environment.WorkingSet < MaxBytes)
        {
            // Loading and compiling the bot takes longer than a game, so it is done only if zeros will not do.
            foreach (FieldInfo field in staticFields ?? []) field.SetValue(null, null);
            MethodInfo main = (staticFields is null ? Load() : first).EntryPoint!;
            if (!AwaitGame()) return;
            try
            {
                Call(main);
            }
            catch (Exception error)
            {
                // A crash ends the runtime, as it does after a plain start.
                if (!gameIsOver) throw new Crash(error);
            }
            if (Environment.ExitCode != 0) return;
            Send("ended 0");
        }
    }

    /// <summary>Null if the bot has any other static state: a field with a first value, or one of a generic type.</summary>
    static FieldInfo[]? StaticFieldsThatStartAtZero(Assembly bot)
    {
        // The compiler's own types only cache what never changes.
        static bool IsCompilers(Type type) => type.Name.StartsWith('<') && type.IsDefined(typeof(CompilerGeneratedAttribute));
        Type[] types = bot.GetTypes().Where(type => !IsCompilers(type)).ToArray();
        const BindingFlags AllStatic = BindingFlags.Static | BindingFlags.Public | BindingFlags.NonPublic;
        FieldInfo[] fields = types.SelectMany(type => type.GetFields(AllStatic)).Where(field => !field.IsLiteral).ToArray();
        bool hasOtherState = types.Any(type => type.TypeInitializer is not null)
            || fields.Any(field => field.IsInitOnly || field.DeclaringType!.IsGenericType);
        return hasOtherState ? null : fields;
    }

    public static bool Declines(byte[] assembly)
    {
        string? obstacle = BotUses.FirstThatIsNotAllowed(assembly);
        if (obstacle is not null) Send($"declined the bot uses {obstacle}");
        return obstacle is not null;
    }

    /// <summary>False if the referee has gone.</summary>
    public static bool AwaitGame()
    {
        // Each game has its own, since a bot may close or replace them.
        Console.SetIn(new StreamReader(new Input()));
        Console.SetOut(new StreamWriter(Stdout, OutputEncoding, leaveOpen: true) { AutoFlush = true });
        Console.SetError(new StreamWriter(Stderr, OutputEncoding, leaveOpen: true) { AutoFlush = true });
        Send("ready");
        int next = Stdin.ReadByte();
        while (next != Begin && next >= 0) next = Stdin.ReadByte();
        gameIsOver = false;
        return next == Begin;
    }

    /// <summary>Unlike `Invoke`, this adds no frames of .NET's own to the trace of a crash.</summary>
    public static void Call(MethodInfo main)
    {
        switch (TakesArguments: main.GetParameters().Length > 0, GivesStatus: main.ReturnType == typeof(int))
        {
            case (false, false): main.CreateDelegate<Action>()(); break;
            case (true, false): main.CreateDelegate<Action<string[]>>()([]); break;
            case (false, true): Environment.ExitCode = main.CreateDelegate<Func<int>>()(); break;
            case (true, true): Environment.ExitCode = main.CreateDelegate<Func<string[], int>>()([]); break;
        }
    }

    public static void Send(string message) => Stdout.Write(Encoding.UTF8.GetBytes($"\0warm {message}\n"));

    /// <summary>Prints as the bot's own exception does, without this file's frames.</summary>
    sealed class Crash(Exception cause) : Exception
    {
        public override string ToString() => Regex.Replace(cause.ToString(), @"\r?\n +at Referee\.Warm\.[^\r\n]*", "");
    }

    /// <summary>Throws at the game's end, which takes the bot out of its loop. The base class only saves us the other members.</summary>
    sealed class Input : MemoryStream
    {
        public override int Read(byte[] bytes, int start, int length)
        {
            // The bot has caught the exception, and would never leave its loop.
            if (gameIsOver) Environment.Exit(0);
            int count = Stdin.Read(bytes, start, length);
            gameIsOver = count == 0 || bytes[start + count - 1] == End;
            return gameIsOver ? throw new OperationCanceledException() : count;
        }
    }
}
