#include <iostream>
#include <string>
#include <algorithm>

int main()
{
    int w, h, n;
    int bestX, bestY;
    std::cin >> w >> h >> n >> bestX >> bestY;

    const int dirs[4][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    int radius = std::max(w, h) / 2;
    int k = 0, tryX = bestX, tryY = bestY;

    for (std::string msg; std::cin >> msg;)
    {
        if (msg == "WARMER")
        {
            bestX = tryX;
            bestY = tryY;
        }
        else if (msg != "UNKNOWN")
        {
            // no good, try another side, and look closer after all four
            if (++k == 4)
            {
                k = 0;
                radius = std::max(1, radius / 2);
            }
        }
        tryX = std::min(w - 1, std::max(0, bestX + dirs[k][0] * radius));
        tryY = std::min(h - 1, std::max(0, bestY + dirs[k][1] * radius));
        std::cout << tryX << " " << tryY << std::endl;
    }
}
