// Halves, and keeps each bound in another kind of place.
using System;
using System.Collections.Generic;
using System.Linq;

var (width, height) = Pair();
Console.ReadLine();
var (x, y) = Pair();
Box box = new(width);
int[] top = [0];
List<int> bottom = [height - 1];
while (true)
{
    string clue = Console.ReadLine();
    foreach (char letter in clue)
    {
        if (letter == 'L') box.MoveLeftOf(x);
        else if (letter == 'R') Box.left = x + 1;
        else if (letter == 'U') bottom[0] = y - 1;
        else top[0] = y + 1;
    }
    if (clue[^1] is 'L' or 'R') x = Middle(Box.left, box.right);
    if (clue[0] is 'U' or 'D') y = Middle(top[0], bottom[0]);
    Console.WriteLine($"{x} {y}"); // é
}

static int Middle(int low, int high) => (low + high) / 2;

static (int, int) Pair()
{
    int[] numbers = Console.ReadLine().Split(' ').Select(int.Parse).ToArray();
    return (numbers[0], numbers[1]);
}

class Box(int width)
{
    public static int left = 0;

    public int right { get; private set; } = width - 1;

    public void MoveLeftOf(int x) => right = x - 1;
}
