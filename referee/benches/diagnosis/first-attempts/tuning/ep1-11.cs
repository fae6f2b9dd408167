using System;

class Zone
{
    public int Left, Top, Right, Bottom;
    public int CenterX { get { return (Left + Right) / 2; } }
    public int CenterY { get { return (Top + Bottom) / 2; } }
}

class Player
{
    static void Main(string[] args)
    {
        var s = Console.ReadLine().Split(' ');
        var zone = new Zone { Left = 0, Top = 0, Right = int.Parse(s[0]) - 1, Bottom = int.Parse(s[1]) - 1 };
        int N = int.Parse(Console.ReadLine());
        s = Console.ReadLine().Split(' ');
        int X0 = int.Parse(s[0]);
        int Y0 = int.Parse(s[1]);

        // game loop
        while (true)
        {
            string bombDir = Console.ReadLine();

            if (bombDir.StartsWith("U"))
                zone.Bottom = Y0 - 1;
            else if (bombDir.StartsWith("D"))
                zone.Top = Y0 + 1;

            if (bombDir.EndsWith("L"))
                zone.Right = X0 - 1;
            else if (bombDir.EndsWith("R"))
                zone.Left = X0 + 1;

            Console.WriteLine("{0} {1}", zone.CenterX, zone.CenterY);
        }
    }
}
