#include <iostream>
#include <string>
using namespace std;

int main()
{
    int W, H, N, x, y;
    cin >> W >> H >> N >> x >> y;

    // right, down, left, up
    int dx[4] = {1, 0, -1, 0};
    int dy[4] = {0, 1, 0, -1};
    int facing = 0;

    string temp;
    while (cin >> temp) {
        if (temp == "COLDER" || temp == "SAME")
            facing = (facing + 1) % 4;

        while (x + dx[facing] < 0 || x + dx[facing] >= W || y + dy[facing] < 0 || y + dy[facing] >= H)
            facing = (facing + 1) % 4;

        x += dx[facing];
        y += dy[facing];
        cout << x << " " << y << endl;
    }
}
