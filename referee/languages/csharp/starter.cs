// @ABOUT
using System;

class Player
{
    static int[] ReadNumbers() => Array.ConvertAll(Console.ReadLine().Split(' '), int.Parse);

    static void Main()
    {
        int[] size = ReadNumbers();
        int jumps = ReadNumbers()[0];
        int[] start = ReadNumbers();
        int width = size[0], height = size[1], x = start[0], y = start[1];

        while (true)
        {
            // @CLUE
            string clue = Console.ReadLine();
            Console.Error.WriteLine($"{width}x{height}, {jumps} jumps: {clue}");

            // @SEARCH
            x = (x + 1) % width;
            y = (y + 1) % height;
            Console.WriteLine($"{x} {y}");
        }
    }
}
