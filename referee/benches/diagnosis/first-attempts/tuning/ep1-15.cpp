#include <iostream>
#include <string>

using namespace std;

int dicho(int pos, int debut, int fin, bool moins, bool plus)
{
    if (moins)
        fin = pos - 1;
    else if (plus)
        debut = pos + 1;
    else
        return pos;
    return (debut + fin) / 2;
}

bool has(string s, char c) { return s.find(c) != string::npos; }

int main()
{
    int W, H;
    cin >> W >> H; cin.ignore();
    int N;
    cin >> N; cin.ignore();
    int x, y;
    cin >> x >> y; cin.ignore();

    int xmin = 0, xmax = W - 1, ymin = 0, ymax = H - 1;

    while (N--) {
        string dir;
        cin >> dir; cin.ignore();
        x = dicho(x, xmin, xmax, has(dir, 'L'), has(dir, 'R'));
        y = dicho(y, ymin, ymax, has(dir, 'U'), has(dir, 'D'));
        cerr << xmin << "-" << xmax << " " << ymin << "-" << ymax << endl;
        cout << x << " " << y << endl;
    }
}
