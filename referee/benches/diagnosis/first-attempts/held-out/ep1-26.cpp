#include <bits/stdc++.h>
using namespace std;

struct Range {
    int lo, hi;
    int mid() { return (hi - lo) / 2; }
};

int main() {
    int w, h, n, x, y;
    cin >> w >> h >> n >> x >> y;
    Range rx{0, w - 1}, ry{0, h - 1};
    string s;
    while (cin >> s) {
        for (char c : s) {
            if (c == 'U') ry.hi = y - 1;
            if (c == 'D') ry.lo = y + 1;
            if (c == 'L') rx.hi = x - 1;
            if (c == 'R') rx.lo = x + 1;
        }
        x = rx.mid();
        y = ry.mid();
        cout << x << ' ' << y << endl;
    }
    return 0;
}
