/* Never flushes. Also the small C bot of the benchmark. */
#include <stdio.h>
#include <string.h>

int main(void) {
    int width, height, jumps, x, y;
    char clue[8];
    if (scanf("%d%d%d%d%d", &width, &height, &jumps, &x, &y) != 5) return 1;
    int left = 0, right = width - 1, top = 0, bottom = height - 1;
    while (scanf("%7s", clue) == 1) {
        if (strchr(clue, 'U')) bottom = y - 1;
        if (strchr(clue, 'D')) top = y + 1;
        if (strchr(clue, 'L')) right = x - 1;
        if (strchr(clue, 'R')) left = x + 1;
        if (!strpbrk(clue, "UD")) top = bottom = y;
        if (!strpbrk(clue, "LR")) left = right = x;
        x = (left + right) / 2;
        y = (top + bottom) / 2;
        printf("%d %d\n", x, y);
#ifdef FLUSH
        fflush(stdout);
#endif
    }
    return 0;
}
