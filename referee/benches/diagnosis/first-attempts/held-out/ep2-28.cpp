#include <iostream>
#include <string>
#include <vector>
using namespace std;

int dist2(int a, int b, int c, int d) {
    return (a - c) * (a - c) + (b - d) * (b - d);
}

int main() {
    int W, H, N, x, y;
    cin >> W >> H >> N >> x >> y;
    vector<vector<bool>> possible(H, vector<bool>(W, true));
    int ox = x, oy = y;
    string info;
    while (cin >> info) {
        possible[y][x] = false;
        long long sx = 0, sy = 0, cnt = 0;
        int fx = 0, fy = 0;
        for (int j = 0; j < H; j++) {
            for (int i = 0; i < W; i++) {
                if (!possible[j][i]) continue;
                int now = dist2(i, j, x, y), old = dist2(i, j, ox, oy);
                if ((info == "WARMER" && now >= old) || (info == "COLDER" && now <= old) ||
                    (info == "SAME" && now != old)) {
                    possible[j][i] = false;
                    continue;
                }
                sx += i; sy += j; cnt++;
                fx = i; fy = j;
            }
        }
        ox = x; oy = y;
        x = sx / cnt;
        y = sy / cnt;
        if (!possible[y][x]) { x = fx; y = fy; }
        cout << x << " " << y << endl;
    }
}
