using System;
using System.Collections.Generic;
using System.Linq;

class Player
{
    struct Win
    {
        public int X, Y;
        public Win(int x, int y) { X = x; Y = y; }
        public int DistanceTo(Win o) { return Math.Abs(X - o.X) + Math.Abs(Y - o.Y); }
    }

    static void Main()
    {
        var size = Console.ReadLine().Split().Select(int.Parse).ToArray();
        Console.ReadLine();
        var st = Console.ReadLine().Split().Select(int.Parse).ToArray();
        Win cur = new Win(st[0], st[1]), prev = cur;

        var left = new List<Win>();
        for (int y = 0; y < size[1]; y++)
            for (int x = 0; x < size[0]; x++)
                left.Add(new Win(x, y));

        var rnd = new Random(1);
        while (true)
        {
            switch (Console.ReadLine().Trim())
            {
                case "WARMER": left.RemoveAll(p => p.DistanceTo(cur) >= p.DistanceTo(prev)); break;
                case "COLDER": left.RemoveAll(p => p.DistanceTo(cur) <= p.DistanceTo(prev)); break;
                case "SAME": left.RemoveAll(p => p.DistanceTo(cur) != p.DistanceTo(prev)); break;
            }
            int i = rnd.Next(left.Count);
            prev = cur;
            cur = left[i];
            left.RemoveAt(i);
            Console.WriteLine("{0} {1}", cur.X, cur.Y);
        }
    }
}
