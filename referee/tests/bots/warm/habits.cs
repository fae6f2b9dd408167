using System;
using System.Threading;

/// <summary>Finds the bomb, but with the habit in $HABIT. It ends by itself within seconds.</summary>
class Player
{
    static readonly string Habit = Environment.GetEnvironmentVariable("HABIT");
    static bool hasPlayed;

    static void Busy(int milliseconds)
    {
        for (long end = Environment.TickCount64 + milliseconds; Environment.TickCount64 < end;) { }
    }

    static string Read()
    {
        try { return Console.ReadLine(); }
        catch (Exception) when (Habit == "catches-all") { return Read(); }
    }

    static int[] Numbers() => Array.ConvertAll(Read().Split(' '), int.Parse);

    static void SecondAnswer(string line)
    {
        switch (Habit.Split(' ')[0])
        {
            case "says": Console.WriteLine(Habit[5..]); break;
            case "endless-line": Console.WriteLine(new string('7', 100_000)); break;
            case "no-newline": Console.Write(line); break;
            case "exits": Environment.Exit(3); break;
            case "raises": throw new InvalidOperationException("no idea");
            case "sleeps": Thread.Sleep(10_000); break;
            case "spins": Busy(10_000); break;
            case "drips":
                for (int count = 0; count < 500; count++, Thread.Sleep(20)) Console.Write(1);
                break;
            case "waits": break;
            default: Answer(line); break;
        }
    }

    static void Answer(string line) =>
        Console.Write(line + (Habit == "crlf" ? " \r\n" : Habit == "twice" ? $"\n{line}\n" : "\n"));

    static void Main()
    {
        if (hasPlayed) throw new InvalidOperationException("state carried over");
        hasPlayed = true;
        if (Habit == "slow-start") Thread.Sleep(500);
        // .NET writes 256 bytes at a time, and would take seconds over 100 MB.
        if (Habit == "floods-stderr") Console.Error.WriteLine(new string('x', 5_000_000));
        if (Habit == "deaf")
        {
            Console.WriteLine("3 5\n3 6\n3 7");
            return;
        }
        int[] size = Numbers();
        Read();
        int[] start = Numbers();
        int x = start[0], y = start[1], left = 0, right = size[0] - 1, top = 0, bottom = size[1] - 1;
        for (int turn = 1; ; turn++)
        {
            string clue = Read();
            (top, bottom) = clue.Contains('U') ? (top, y - 1) : clue.Contains('D') ? (y + 1, bottom) : (y, y);
            (left, right) = clue.Contains('L') ? (left, x - 1) : clue.Contains('R') ? (x + 1, right) : (x, x);
            (x, y) = ((left + right) / 2, (top + bottom) / 2);
            Console.Error.WriteLine($"turn {turn}");
            if (turn == 2 && Habit == "returns") return;
            if (turn == 2) SecondAnswer($"{x} {y}");
            else Answer($"{x} {y}");
            if (left < right || top < bottom) continue;
            if (Habit == "exits-on-winning") Environment.Exit(0);
            if (Habit == "spins-on-winning") Busy(10_000);
            if (Habit == "returns-on-winning") break;
        }
        Console.Error.WriteLine("after the game");
    }
}
