import std.algorithm : canFind;
import std.stdio;

void main()
{
    int width, height, jumps, x, y;
    readf!" %d %d %d %d %d\n"(width, height, jumps, x, y);
    int left = 0, right = width - 1, top = 0, bottom = height - 1;
    for (string clue; (clue = readln()) !is null;)
    {
        if (clue.canFind('U')) bottom = y - 1;
        if (clue.canFind('D')) top = y + 1;
        if (clue.canFind('L')) right = x - 1;
        if (clue.canFind('R')) left = x + 1;
        x = (left + right) / 2;
        y = (top + bottom) / 2;
        writeln(x, " ", y);
        stdout.flush();
    }
}
