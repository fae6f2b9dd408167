// Plays in straight-line phases, calling one search with a jump callback for each axis in turn.
// twins: lower/upper origin/dest warmer/colder
using System;
using System.Linq;

class Player
{
    enum Heat { Unknown, Warmer, Colder, Same }

    static int[] ReadInts() => Console.ReadLine().Split().Select(int.Parse).ToArray();

    static Heat Jump(int x, int y)
    {
        Console.WriteLine($"{x} {y}");
        return Enum.Parse<Heat>(Console.ReadLine(), true);
    }

    static (int Bomb, int Standing) Search(int length, int origin, Func<int, Heat> jumpTo)
    {
        var wall = length - 1;
        var lower = 0;
        var upper = wall;
        while (lower < upper)
        {
            var dest = lower + upper - origin;
            var onWall = origin == 0 || origin == wall;
            if (dest < 0 || dest > wall)
                dest = Math.Clamp(dest, lower, upper);
            else if (onWall && origin >= lower && origin <= upper)
                dest = lower + (upper - lower) / 2;
            if (dest == origin)
                dest += 1;

            var heat = jumpTo(dest);
            var border = (origin + dest) / 2.0;
            if (heat == Heat.Same)
                return ((int)border, dest);

            var beyond = dest > origin ? heat == Heat.Warmer : heat == Heat.Colder;
            if (beyond)
                lower = Math.Max(lower, (int)Math.Floor(border) + 1);
            else
                upper = Math.Min(upper, (int)Math.Ceiling(border) - 1);
            origin = dest;
        }
        return (lower, origin);
    }

    static void Main()
    {
        var size = ReadInts();
        Console.ReadLine();
        var start = ReadInts();
        Console.ReadLine(); // always UNKNOWN

        var foundX = Search(size[0], start[0], x => Jump(x, start[1]));
        var foundY = Search(size[1], start[1], y => Jump(foundX.Standing, y));
        Jump(foundX.Bomb, foundY.Bomb);
    }
}
