#include <iostream>
#include <string>
using namespace std;

int main()
{
    int W, H;
    cin >> W >> H; cin.ignore();
    int N;
    cin >> N; cin.ignore();
    int X, Y;
    cin >> X >> Y; cin.ignore();

    int x1 = 0, x2 = W - 1, y1 = 0, y2 = H - 1;
    string bombDir;
    while (cin >> bombDir) {
        if (bombDir[0] == 'U') {
            y2 = Y - 1;
            Y = (y1 + y2) / 2;
        }
        if (bombDir[0] == 'D') {
            y1 = Y + 1;
            Y = (y1 + y2) / 2;
        }
        if (bombDir[1] == 'L') {
            x2 = X - 1;
            X = (x1 + x2) / 2;
        }
        if (bombDir[1] == 'R') {
            x1 = X + 1;
            X = (x1 + x2) / 2;
        }
        cout << X << " " << Y << endl;
    }
}
