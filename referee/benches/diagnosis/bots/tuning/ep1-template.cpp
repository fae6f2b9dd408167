#include <iostream>
#include <string>
#include <vector>
#include <algorithm>

using namespace std;

int main()
{
    int w;
    int h;
    cin >> w >> h; cin.ignore();
    int n;
    cin >> n; cin.ignore();
    int x0;
    int y0;
    cin >> x0 >> y0; cin.ignore();

    int minX = 0, maxX = w - 1;
    int minY = 0, maxY = h - 1;

    while (1) {
        string bombDir;
        cin >> bombDir; cin.ignore();

        if (bombDir.find('U') != string::npos) {
            maxY = y0 - 1;
        } else if (bombDir.find('D') != string::npos) {
            minY = y0 + 1;
        } else {
            minY = maxY = y0;
        }
        if (bombDir.back() == 'L') {
            maxX = x0 - 1;
        } else if (bombDir.back() == 'R') {
            minX = x0 + 1;
        } else {
            minX = maxX = x0;
        }

        x0 = minX + (maxX - minX) / 2;
        y0 = minY + (maxY - minY) / 2;
        cerr << "x in " << minX << ".." << maxX << endl;
        cout << x0 << " " << y0 << endl;
    }
}
