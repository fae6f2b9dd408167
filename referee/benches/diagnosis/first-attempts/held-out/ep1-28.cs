using System;
using System.Linq;

class Player
{
    static void Main()
    {
        var size = Console.ReadLine().Split(' ').Select(int.Parse).ToArray();
        var jumps = int.Parse(Console.ReadLine());
        var start = Console.ReadLine().Split(' ').Select(int.Parse).ToArray();
        int col = start[0], row = start[1];
        int lowCol = 0, highCol = size[0] - 1;
        int lowRow = 0, highRow = size[1] - 1;

        while (true)
        {
            var clue = Console.ReadLine();
            if (clue == null) return;

            if (clue.StartsWith("U")) lowRow = row + 1;
            if (clue.StartsWith("D")) highRow = row - 1;
            if (clue.EndsWith("R")) lowCol = col + 1;
            if (clue.EndsWith("L")) highCol = col - 1;

            col = (lowCol + highCol) / 2;
            row = (lowRow + highRow) / 2;
            Console.WriteLine($"{col} {row}");
        }
    }
}
