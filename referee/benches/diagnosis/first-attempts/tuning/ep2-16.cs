using System;

class Searcher
{
    public int Min, Max, Now, Before;

    public Searcher(int length, int start)
    {
        Max = length - 1;
        Now = Before = start;
    }

    public bool Found { get { return Min == Max && Now == Min; } }

    public void Feed(string clue)
    {
        if (Now == Before || Min == Max) return;
        int sum = Now + Before;
        if (clue == "SAME") Min = Max = sum / 2;
        else if ((clue == "WARMER") ^ (Now < Before)) Min = sum / 2 + 1;
        else Max = (sum - 1) / 2;
    }

    public void Move()
    {
        Before = Now;
        // go to the far end of the interval
        Now = Math.Abs(Now - Min) > Math.Abs(Now - Max) ? Min : Max;
    }
}

class Player
{
    static void Main()
    {
        string[] size = Console.ReadLine().Split(' ');
        Console.ReadLine();
        string[] start = Console.ReadLine().Split(' ');
        var sx = new Searcher(int.Parse(size[0]), int.Parse(start[0]));
        var sy = new Searcher(int.Parse(size[1]), int.Parse(start[1]));
        var active = sx;

        string clue;
        while ((clue = Console.ReadLine()) != null)
        {
            active.Feed(clue);
            if (sx.Found) active = sy;
            active.Move();
            Console.WriteLine($"{sx.Now} {sy.Now}");
        }
    }
}
