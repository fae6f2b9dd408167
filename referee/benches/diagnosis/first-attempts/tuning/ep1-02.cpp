#include <iostream>
#include <string>
using namespace std;

int main()
{
    int W, H, N, X, Y;
    cin >> W >> H >> N >> X >> Y;

    int step = (W > H ? W : H);
    string dir;
    while (cin >> dir) {
        // every jump is half as long as the one before
        step = step / 2;
        if (step == 0) step = 1;

        for (char c : dir) {
            if (c == 'U') Y -= step;
            if (c == 'D') Y += step;
            if (c == 'L') X -= step;
            if (c == 'R') X += step;
        }
        cout << X << " " << Y << endl;
    }
}
