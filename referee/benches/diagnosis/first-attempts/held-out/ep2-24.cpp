#include <iostream>
#include <string>
#include <algorithm>
using namespace std;

int main() {
    int sz[2], pos[2], n;
    cin >> sz[0] >> sz[1] >> n >> pos[0] >> pos[1];
    int lo[2] = {0, 0}, hi[2] = {sz[0] - 1, sz[1] - 1};
    int a = 0, before = pos[0];
    string clue;
    while (cin >> clue) {
        if (clue != "UNKNOWN") {
            int sum = before + pos[a];
            if (clue == "SAME") {
                lo[a] = hi[a] = sum / 2;
            } else if ((clue == "WARMER") == (pos[a] > before)) {
                lo[a] = max(lo[a], sum / 2 + 1);
            } else {
                hi[a] = min(hi[a], (sum - 1) / 2);
            }
        }
        // column known, now the row
        if (a == 0 && lo[0] == hi[0]) {
            pos[0] = lo[0];
            a = 1;
        }
        before = pos[a];
        if (lo[a] == hi[a]) {
            pos[a] = lo[a];
        } else {
            int next = lo[a] + hi[a] - pos[a];
            if (next == pos[a]) next++;
            pos[a] = min(max(next, 0), sz[a] - 1);
        }
        cout << pos[0] << " " << pos[1] << endl;
    }
}
