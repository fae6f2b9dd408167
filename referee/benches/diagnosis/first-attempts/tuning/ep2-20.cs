using System;

class Player
{
    static void Main(string[] args)
    {
        string[] line = Console.ReadLine().Split(' ');
        int w = int.Parse(line[0]), h = int.Parse(line[1]);
        int n = int.Parse(Console.ReadLine());
        line = Console.ReadLine().Split(' ');
        double x = double.Parse(line[0]), y = double.Parse(line[1]);

        double a = 0, b = w - 1, c = 0, d = h - 1;
        double px = x, py = y;

        for (int i = 0; i < n; i++)
        {
            string clue = Console.ReadLine();

            if (x != px) Cut(clue, px, x, ref a, ref b);
            else if (y != py) Cut(clue, py, y, ref c, ref d);

            px = x;
            py = y;

            if (b - a >= 1) x = Math.Min(w - 1, Math.Max(0, a + b - x));
            else if (d - c >= 1) y = Math.Min(h - 1, Math.Max(0, c + d - y));
            else { x = a; y = c; }

            Console.WriteLine((int)x + " " + (int)y);
        }
    }

    static void Cut(string clue, double was, double now, ref double lo, ref double hi)
    {
        double middle = (was + now) / 2;
        if (clue == "SAME") { lo = middle; hi = middle; return; }
        bool towardsHi = now > was;
        if (clue == "COLDER") towardsHi = !towardsHi;
        if (towardsHi) lo = Math.Max(lo, middle);
        else hi = Math.Min(hi, middle);
    }
}
