using System;

class Player
{
    class Axis
    {
        public int Min, Max, Cur, Prev;
        public bool Done { get { return Min >= Max; } }

        public void Update(string clue)
        {
            if (Cur == Prev) return;
            int sum = Cur + Prev;
            if (clue == "SAME") Min = Max = sum / 2;
            else if ((clue == "WARMER") ^ (Cur < Prev)) Min = Math.Max(Min, sum / 2 + 1);
            else Max = Math.Min(Max, (sum - 1) / 2);
            Prev = Cur;
        }

        public void Jump()
        {
            Prev = Cur;
            Cur = Math.Abs(Cur - Min) > Math.Abs(Cur - Max) ? Min : Max;
        }
    }

    static void Main()
    {
        var dims = Array.ConvertAll(Console.ReadLine().Split(' '), int.Parse);
        Console.ReadLine();
        var p = Array.ConvertAll(Console.ReadLine().Split(' '), int.Parse);
        var ax = new Axis { Max = dims[0] - 1, Cur = p[0], Prev = p[0] };
        var ay = new Axis { Max = dims[1] - 1, Cur = p[1], Prev = p[1] };
        string line;
        while ((line = Console.ReadLine()) != null)
        {
            if (!ax.Done) ax.Update(line);
            else if (!ay.Done) ay.Update(line);

            if (!ax.Done) ax.Jump();
            else if (!ay.Done) ay.Jump();
            else { ax.Cur = ax.Min; ay.Cur = ay.Min; }
            Console.WriteLine("{0} {1}", ax.Cur, ay.Cur);
        }
    }
}
