// @ABOUT
import std.stdio;
import std.string : strip;

void main()
{
    int width, height, jumps, x, y;
    readf!" %d %d %d %d %d\n"(width, height, jumps, x, y);

    while (true)
    {
        // @CLUE
        string clue = readln().strip;
        stderr.writefln("%dx%d, %d jumps: %s", width, height, jumps, clue);

        // @SEARCH
        x = (x + 1) % width;
        y = (y + 1) % height;
        writeln(x, " ", y);
        stdout.flush();
    }
}
