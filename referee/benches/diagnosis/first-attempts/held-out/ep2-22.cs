using System;

class Player
{
    static void Main(string[] args)
    {
        var t = Console.ReadLine().Split(' ');
        int w = int.Parse(t[0]), h = int.Parse(t[1]);
        Console.ReadLine();
        t = Console.ReadLine().Split(' ');
        int x = int.Parse(t[0]), y = int.Parse(t[1]);
        int oldX = x, oldY = y;
        int minX = 0, maxX = w - 1, minY = 0, maxY = h - 1;

        string temp;
        while ((temp = Console.ReadLine()) != null)
        {
            if (temp == "WARMER")
            {
                if (x > oldX) minX = oldX; else maxX = oldX;
                if (y > oldY) minY = oldY; else maxY = oldY;
            }
            else if (temp == "COLDER")
            {
                if (x > oldX) maxX = x; else minX = x;
                if (y > oldY) maxY = y; else minY = y;
            }
            oldX = x;
            oldY = y;
            x = (minX + maxX) / 2;
            y = (minY + maxY) / 2;
            Console.WriteLine(x + " " + y);
        }
    }
}
