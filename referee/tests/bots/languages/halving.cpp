#include <iostream>
#include <numeric>
#include <string>

int main() {
    int width, height, jumps, x, y;
    std::cin >> width >> height >> jumps >> x >> y;
    int left = 0, right = width - 1, top = 0, bottom = height - 1;
    for (std::string clue; std::cin >> clue;) {
        if (clue.starts_with('U')) bottom = y - 1;
        if (clue.starts_with('D')) top = y + 1;
        if (clue.ends_with('L')) right = x - 1;
        if (clue.ends_with('R')) left = x + 1;
        x = std::midpoint(left, right);
        y = std::midpoint(top, bottom);
        std::cout << x << ' ' << y << '\n';
    }
}
