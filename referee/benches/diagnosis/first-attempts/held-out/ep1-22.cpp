#include <iostream>
#include <string>
using namespace std;

int main()
{
    int W, H, N, X0, Y0;
    cin >> W >> H >> N >> X0 >> Y0;
    string dir;
    while (cin >> dir) {
        if (dir == "U") { Y0--; }
        else if (dir == "D") { Y0++; }
        else if (dir == "L") { X0--; }
        else if (dir == "R") { X0++; }
        else if (dir == "UR") { X0++; Y0--; }
        else if (dir == "UL") { X0--; Y0--; }
        else if (dir == "DR") { X0++; Y0++; }
        else { X0--; Y0++; }
        cout << X0 << " " << Y0 << endl;
    }
}
