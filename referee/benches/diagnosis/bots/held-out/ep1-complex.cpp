// Holds two opposite corners of the search area as complex numbers and always jumps halfway between them.
// twins: real/imag first/last north/south west/east
#include <complex>
#include <iostream>
#include <string>

using namespace std;
using Point = complex<double>;

Point readPoint()
{
    int a, b;
    cin >> a >> b;
    return Point(a, b);
}

int main()
{
    const Point size = readPoint();
    int jumps;
    cin >> jumps;
    Point batman = readPoint();

    Point first(0, 0);
    Point last = size - Point(1, 1);

    string clue;
    while (cin >> clue)
    {
        const bool north = clue.front() == 'U';
        const bool south = clue.front() == 'D';
        const bool west = clue.back() == 'L';
        const bool east = clue.back() == 'R';

        if (!north)
            first.imag(batman.imag() + (south ? 1 : 0));
        if (!south)
            last.imag(batman.imag() - (north ? 1 : 0));
        if (!west)
            first.real(batman.real() + (east ? 1 : 0));
        if (!east)
            last.real(batman.real() - (west ? 1 : 0));

        const Point centre = (first + last) / 2.0;
        const int column = static_cast<int>(centre.real());
        const int line = static_cast<int>(centre.imag());
        batman = Point(column, line);
        cout << column << " " << line << endl;
    }
    return 0;
}
