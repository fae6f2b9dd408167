using System;

class Player
{
    static Random rng = new Random(42);

    static void Main()
    {
        string[] a = Console.ReadLine().Split(' ');
        int n = Convert.ToInt32(Console.ReadLine());
        string[] b = Console.ReadLine().Split(' ');
        int minX = 0, minY = 0;
        int maxX = Convert.ToInt32(a[0]) - 1, maxY = Convert.ToInt32(a[1]) - 1;
        int x = Convert.ToInt32(b[0]), y = Convert.ToInt32(b[1]);

        while (n-- > 0)
        {
            string d = Console.ReadLine();
            if (d[0] == 'U') maxY = y - 1;
            else if (d[0] == 'D') minY = y + 1;
            else minY = maxY = y;

            char side = d[d.Length - 1];
            if (side == 'L') maxX = x - 1;
            else if (side == 'R') minX = x + 1;
            else minX = maxX = x;

            // any of these could be the bomb, try one
            x = rng.Next(minX, maxX + 1);
            y = rng.Next(minY, maxY + 1);
            Console.WriteLine(x + " " + y);
        }
    }
}
