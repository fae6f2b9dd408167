using System;

class Player
{
    static int[] Read() { return Array.ConvertAll(Console.ReadLine().Split(' '), int.Parse); }

    static string Jump(int x, int y)
    {
        Console.WriteLine(x + " " + y);
        string reply = Console.ReadLine();
        if (reply == null) Environment.Exit(0);
        return reply;
    }

    // probe two neighbours to see which side is warmer
    static int Search(int size, Func<int, string> probe)
    {
        int start = 0, end = size - 1;
        while (start < end)
        {
            int half = (start + end) / 2;
            probe(half);
            if (probe(half + 1) == "WARMER") start = half + 1;
            else end = half;
        }
        return start;
    }

    static void Main(string[] args)
    {
        int[] building = Read();
        Read();
        int[] me = Read();
        Console.ReadLine();
        int bombX = Search(building[0], v => Jump(v, me[1]));
        int bombY = Search(building[1], v => Jump(bombX, v));
        Jump(bombX, bombY);
    }
}
