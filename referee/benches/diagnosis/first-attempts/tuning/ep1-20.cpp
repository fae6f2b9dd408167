#include <iostream>
#include <string>

int main() {
    int rows, cols, limit, r, c;
    std::cin >> cols >> rows >> limit >> c >> r;

    int r0 = 0, r1 = rows - 1;
    int c0 = 0, c1 = cols - 1;

    std::string hint;
    while (std::cin >> hint) {
        const bool up = hint.front() == 'U', down = hint.front() == 'D';
        const bool left = hint.back() == 'L', right = hint.back() == 'R';

        r0 = down ? r + 1 : r0;
        r1 = up ? r - 1 : r1;
        c0 = right ? c + 1 : c0;
        c1 = left ? c - 1 : c1;

        r = (r0 + r1) / 2;
        c = (c0 + c1) / 2;
        std::cout << r << " " << c << std::endl;
    }
}
