using System;

class Player
{
    static void Main(string[] args)
    {
        string[] inputs = Console.ReadLine().Split(' ');
        int W = int.Parse(inputs[0]);
        int H = int.Parse(inputs[1]);
        int N = int.Parse(Console.ReadLine());
        inputs = Console.ReadLine().Split(' ');
        int x = int.Parse(inputs[0]);
        int y = int.Parse(inputs[1]);

        int minX = 0, maxX = W - 1, minY = 0, maxY = H - 1;
        int oldX = x, oldY = y;

        while (true)
        {
            string heat = Console.ReadLine().Trim();
            int midX = (x + oldX) / 2;
            int midY = (y + oldY) / 2;

            if (heat == "WARMER")
            {
                if (x > oldX) minX = midX + 1; else if (x < oldX) maxX = midX;
                if (y > oldY) minY = midY + 1; else if (y < oldY) maxY = midY;
            }
            else if (heat == "COLDER")
            {
                if (x > oldX) maxX = midX; else if (x < oldX) minX = midX + 1;
                if (y > oldY) maxY = midY; else if (y < oldY) minY = midY + 1;
            }
            else if (heat == "SAME")
            {
                minX = maxX = midX;
                minY = maxY = midY;
            }

            oldX = x;
            oldY = y;
            x = (minX + maxX) / 2;
            y = (minY + maxY) / 2;
            Console.WriteLine(x + " " + y);
        }
    }
}
