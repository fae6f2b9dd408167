// A struct for the area, and a method that takes its bounds by reference.
// twins: Left/Right Top/Bottom Left/Top Right/Bottom low/high
using System;

struct Area
{
    public int Left, Right, Top, Bottom;
}

class Player
{
    static void Narrow(ref int low, ref int high, int at, bool isBefore, bool isAfter)
    {
        if (isBefore) high = at - 1;
        else if (isAfter) low = at + 1;
        else low = high = at;
    }

    static int Middle(int low, int high) => (low + high) / 2;

    static void Main(string[] args)
    {
        string[] inputs = Console.ReadLine().Split(' ');
        int W = int.Parse(inputs[0]);
        int H = int.Parse(inputs[1]);
        Console.ReadLine();
        inputs = Console.ReadLine().Split(' ');
        int X = int.Parse(inputs[0]);
        int Y = int.Parse(inputs[1]);
        var area = new Area { Right = W - 1, Bottom = H - 1 };

        while (true)
        {
            string bombDir = Console.ReadLine();
            Narrow(ref area.Left, ref area.Right, X, bombDir.Contains('L'), bombDir.Contains('R'));
            if (bombDir[0] == 'U')
            {
                area.Bottom = Y - 1;
            }
            else if (bombDir[0] == 'D')
            {
                area.Top = Y + 1;
            }
            X = Middle(area.Left, area.Right);
            Y = Middle(area.Top, area.Bottom);
            Console.WriteLine(X + " " + Y);
        }
    }
}
