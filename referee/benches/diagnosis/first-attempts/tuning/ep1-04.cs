using System;

class Player
{
    static void Main(string[] args)
    {
        string[] inputs = Console.ReadLine().Split(' ');
        int width = int.Parse(inputs[0]);
        int height = int.Parse(inputs[1]);
        int jumps = int.Parse(Console.ReadLine());
        inputs = Console.ReadLine().Split(' ');
        int posX = int.Parse(inputs[0]);
        int posY = int.Parse(inputs[1]);

        int x1 = 0, x2 = width - 1, y1 = 0, y2 = height - 1;

        while (true)
        {
            string clue = Console.ReadLine();

            if (clue.Contains("U")) y2 = posY;
            if (clue.Contains("D")) y1 = posY;
            if (clue.Contains("L")) x2 = posX;
            if (clue.Contains("R")) x1 = posX;

            posX = (x1 + x2) / 2;
            posY = (y1 + y2) / 2;

            Console.WriteLine($"{posX} {posY}");
        }
    }
}
