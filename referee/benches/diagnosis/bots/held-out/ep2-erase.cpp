// Lists the columns and rows still possible, erases those a clue rules out, and mirrors across the list's middle.
// twins: cols/rows front/back before/after Start/End
#include <cstdlib>
#include <iostream>
#include <numeric>
#include <string>
#include <vector>

using namespace std;

int pick(const vector<int>& open, int pos, int size) {
    int quarter = (open.back() - open.front()) / 4;
    bool atStart = open.front() == 0;
    bool atEnd = open.back() == size - 1;
    int doubleCut = open.front() + open.back();
    // Jumps get wasted beside a wall, so leave only a quarter of the list on that side.
    if (atStart && !atEnd) {
        doubleCut = 2 * quarter + 1;
    } else if (atEnd && !atStart) {
        doubleCut = 2 * (open.back() - quarter) - 1;
    }
    int target = doubleCut - pos;
    // Go to the wall only if that still tells something, else to the near end of the list.
    if (target < 0) {
        target = pos >= 2 * open.back() ? open.front() : 0;
    } else if (target >= size) {
        target = pos + size - 1 <= 2 * open.front() ? open.back() : size - 1;
    }
    if (target != pos) {
        return target;
    }
    return pos < open.back() ? pos + 1 : pos - 1;
}

bool fits(const string& clue, int before, int after) {
    if (clue == "WARMER") return after < before;
    if (clue == "COLDER") return after > before;
    return after == before;
}

int main() {
    int w, h, n, x, y;
    string clue;
    cin >> w >> h >> n >> x >> y >> clue;

    vector<int> cols(w), rows(h);
    iota(cols.begin(), cols.end(), 0);
    iota(rows.begin(), rows.end(), 0);

    while (n--) {
        int prevX = x, prevY = y;
        if (cols.size() > 1) {
            x = pick(cols, x, w);
        } else if (rows.size() > 1) {
            y = pick(rows, y, h);
        } else {
            x = cols.front();
            y = rows.front();
        }
        cout << x << " " << y << endl;
        if (!(cin >> clue)) break;

        if (cols.size() > 1) {
            erase_if(cols, [&](int c) { return !fits(clue, abs(c - prevX), abs(c - x)); });
        } else {
            erase_if(rows, [&](int r) { return !fits(clue, abs(r - prevY), abs(r - y)); });
        }
    }
}
