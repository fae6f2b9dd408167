// @ABOUT
#include <iostream>
#include <string>

int main() {
    int width, height, jumps, x, y;
    std::cin >> width >> height >> jumps >> x >> y;

    // @CLUE
    std::string clue;
    while (std::cin >> clue) {
        std::cerr << width << "x" << height << ", " << jumps << " jumps: " << clue << std::endl;

        // @SEARCH
        x = (x + 1) % width;
        y = (y + 1) % height;
        std::cout << x << " " << y << std::endl;
    }
}
