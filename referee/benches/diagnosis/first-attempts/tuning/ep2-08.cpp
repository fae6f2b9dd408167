#include <bits/stdc++.h>
using namespace std;

struct Axis {
    int lo, hi, pos, last, size;
    bool done() { return lo >= hi; }
    void learn(const string& s) {
        int m = (pos + last) / 2;
        bool high = (s == "WARMER") ? pos > last : pos < last;
        if (high) lo = max(lo, m + 1);
        else hi = min(hi, m);
    }
    void probe() {
        last = pos;
        pos = clamp(lo + hi - pos, 0, size - 1);
        if (pos == last) pos += pos < hi ? 1 : -1;
    }
};

int main() {
    int w, h, n, x, y;
    cin >> w >> h >> n >> x >> y;
    Axis X{0, w - 1, x, x, w}, Y{0, h - 1, y, y, h};
    Axis* asked = nullptr;
    string s;
    while (cin >> s) {
        if (asked) asked->learn(s);
        asked = nullptr;
        if (!X.done()) { X.probe(); asked = &X; }
        else if (X.pos != X.lo) X.pos = X.lo;
        else if (!Y.done()) { Y.probe(); asked = &Y; }
        else Y.pos = Y.lo;
        cout << X.pos << " " << Y.pos << endl;
    }
}
