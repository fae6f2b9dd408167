// Halves, and keeps each bound in another kind of place. It has some code that no hook fits, on purpose.
#include <algorithm>
#include <iostream>
#include <string>
#include <tuple>
#include <vector>

#define EACH(item, list) for (auto item : list)

int left = 0;
const int PLACES = 1;

constexpr int middle(int low, int high) { return (low + high) / 2; }

class Box {
public:
    explicit Box(int width) : right(width - 1) {}
    void moveLeftOf(int x);
    int middleColumn() const { return middle(left, right); }

private:
    int right;
    unsigned moves : 8 = 0;
};

void Box::moveLeftOf(int x) {
    right = x - 1;
    moves++;
}

int main() {
    std::ios::sync_with_stdio(false);
    int width, height, jumps, x, y;
    std::cin >> width >> height >> jumps >> x >> y;
    Box box(width);
    int top[PLACES] = {0};
    std::vector<int> bottom{height - 1};
    for (std::string clue; std::cin >> clue;) {
        EACH(letter, clue) {
            switch (letter) {
                case 'L':
                    box.moveLeftOf(x);
                    break;
                case 'R':
                    left = x + 1;
                    break;
                default:
                    if (letter == 'U') bottom.back() = y - 1;
                    else top[0] = y + 1;
            }
        }
        auto has = [&](const char* letters) { return clue.find_first_of(letters) != std::string::npos; };
        std::tie(x, y) = std::make_pair(has("LR") ? box.middleColumn() : x, has("UD") ? middle(top[0], bottom[0]) : y);
        std::cout << x << " " << y << std::endl;  // é
    }
}
