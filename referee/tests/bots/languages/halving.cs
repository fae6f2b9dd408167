using System;
using System.Linq;

class Player
{
    static int[] Numbers() => Console.ReadLine().Split(' ').Select(int.Parse).ToArray();

    static void Main()
    {
        int[] size = Numbers();
        Numbers();
        int[] start = Numbers();
        int x = start[0], y = start[1], left = 0, right = size[0] - 1, top = 0, bottom = size[1] - 1;
        for (string clue; (clue = Console.ReadLine()) != null;)
        {
            if (clue.Contains("U")) bottom = y - 1;
            if (clue.Contains("D")) top = y + 1;
            if (clue.Contains("L")) right = x - 1;
            if (clue.Contains("R")) left = x + 1;
            x = (left + right) / 2;
            y = (top + bottom) / 2;
            Console.WriteLine($"{x} {y}");
        }
    }
}
