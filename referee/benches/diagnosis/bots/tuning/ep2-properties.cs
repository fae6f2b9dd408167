// A class with properties for each axis, and tuples.
// twins: Min/Max Last/Now
using System;
using System.Linq;

class Span1D
{
    public int Size { get; }
    public int Min { get; private set; }
    public int Max { get; private set; }
    public bool IsOpen => Min < Max;

    public Span1D(int size)
    {
        Size = size;
        Max = size - 1;
    }

    public void Update(int last, int now, string clue)
    {
        int sum = last + now;
        if (clue == "SAME")
        {
            (Min, Max) = (sum / 2, sum / 2);
        }
        else if ((clue == "COLDER") == (now < last))
        {
            Min = Math.Max(Min, sum / 2 + 1);
        }
        else
        {
            Max = Math.Min(Max, (sum - 1) / 2);
        }
    }

    public int Next(int now)
    {
        int mirror = Min + Max - now;
        if (mirror < 0) mirror = Min;
        else if (mirror > Size - 1) mirror = Max;
        else if ((now == 0 || now == Size - 1) && now >= Min && now <= Max) mirror = (Min + Max) / 2;
        if (mirror != now) return mirror;
        return now < Max ? now + 1 : now - 1;
    }
}

class Player
{
    static int[] Numbers() => Console.ReadLine().Split(' ').Select(int.Parse).ToArray();

    static void Main()
    {
        int[] size = Numbers();
        Numbers();
        int[] start = Numbers();
        var xs = new Span1D(size[0]);
        var ys = new Span1D(size[1]);
        int xNow = start[0], yNow = start[1];
        int xLast = xNow, yLast = yNow;
        while (true)
        {
            string clue = Console.ReadLine();
            if (xLast != xNow && yLast == yNow) xs.Update(xLast, xNow, clue);
            if (yLast != yNow && xLast == xNow) ys.Update(yLast, yNow, clue);
            xLast = xNow;
            yLast = yNow;
            if (xs.IsOpen) xNow = xs.Next(xNow);
            else if (ys.IsOpen) yNow = ys.Next(yNow);
            else (xNow, yNow) = (xs.Min, ys.Min);
            Console.WriteLine($"{xNow} {yNow}");
        }
    }
}
