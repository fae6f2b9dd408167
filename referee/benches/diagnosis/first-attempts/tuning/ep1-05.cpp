#include <bits/stdc++.h>
using namespace std;

struct Range {
    int lo, hi;
    int mid() { return lo + (hi - lo) / 2; }
};

int main() {
    int w, h, n, x, y;
    cin >> w >> h >> n >> x >> y;
    Range cols{0, w - 1}, rows{0, h - 1};

    for (int t = 0; t < n; t++) {
        string s;
        cin >> s;
        // first letter vertical, second letter horizontal
        switch (s[0]) {
            case 'U': rows.hi = y - 1; break;
            case 'D': rows.lo = y + 1; break;
            default: rows.lo = rows.hi = y;
        }
        switch (s[1]) {
            case 'L': cols.hi = x - 1; break;
            case 'R': cols.lo = x + 1; break;
            default: cols.lo = cols.hi = x;
        }
        x = cols.mid();
        y = rows.mid();
        cout << x << ' ' << y << endl;
    }
    return 0;
}
