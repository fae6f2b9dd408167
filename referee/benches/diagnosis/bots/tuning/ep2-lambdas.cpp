// Keeps a list of candidates for each axis, and filters it by the last jump.
// twins: xs/ys x/y width/height px/py
#include <bits/stdc++.h>
using namespace std;
using ll = long long;

vector<int> keep(const vector<int>& list, int from, int to, const string& clue) {
    vector<int> kept;
    copy_if(list.begin(), list.end(), back_inserter(kept), [&](int spot) {
        int before = abs(spot - from), after = abs(spot - to);
        if (clue == "WARMER") return after < before;
        if (clue == "COLDER") return after > before;
        return after == before;
    });
    return kept;
}

int aim(const vector<int>& list, int at, int size) {
    int lo = list.front(), hi = list.back();
    int target = lo + hi - at;
    if (target < 0) {
        target = lo;
    } else if (target >= size) {
        target = hi;
    } else if ((at == 0 || at == size - 1) && lo <= at && at <= hi) {
        target = (lo + hi) / 2;
    }
    if (target == at) target += at < hi ? 1 : -1;
    return target;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int width, height, turns, x, y;
    cin >> width >> height >> turns >> x >> y;
    vector<int> xs(width), ys(height);
    iota(xs.begin(), xs.end(), 0);
    iota(ys.begin(), ys.end(), 0);
    int px = x, py = y;
    string clue;
    while (cin >> clue) {
        if (px != x && py == y) xs = keep(xs, px, x, clue);
        if (py != y && px == x) ys = keep(ys, py, y, clue);
        px = x;
        py = y;
        if (xs.size() > 1) {
            x = aim(xs, x, width);
        } else if (ys.size() > 1) {
            y = aim(ys, y, height);
        } else {
            x = xs[0];
            y = ys[0];
        }
        cout << x << ' ' << y << endl;
    }
}
