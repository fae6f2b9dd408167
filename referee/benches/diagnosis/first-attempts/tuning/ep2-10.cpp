#include <iostream>
#include <string>
#include <vector>
#include <cmath>

using namespace std;

int distanceTo(int x1, int y1, int x2, int y2)
{
    return sqrt(pow(x1 - x2, 2) + pow(y1 - y2, 2));
}

int main()
{
    int W, H, N, X, Y;
    cin >> W >> H >> N >> X >> Y;
    vector<vector<char>> possible(H, vector<char>(W, 1));
    int lastX = X, lastY = Y;

    string info;
    while (cin >> info) {
        possible[Y][X] = 0;
        long long sumX = 0, sumY = 0, count = 0;
        for (int j = 0; j < H; j++) {
            for (int i = 0; i < W; i++) {
                if (!possible[j][i]) continue;
                if (info != "UNKNOWN") {
                    int d1 = distanceTo(i, j, lastX, lastY);
                    int d2 = distanceTo(i, j, X, Y);
                    string would = d2 < d1 ? "WARMER" : d2 > d1 ? "COLDER" : "SAME";
                    if (would != info) { possible[j][i] = 0; continue; }
                }
                sumX += i; sumY += j; count++;
            }
        }
        lastX = X;
        lastY = Y;
        // centre of gravity of the remaining windows
        if (count > 0) {
            X = sumX / count;
            Y = sumY / count;
        }
        if (X == lastX && Y == lastY) Y = (Y + 1) % H;
        cout << X << " " << Y << endl;
    }
}
