// @ABOUT
#include <stdio.h>

int main(void) {
    int width, height, jumps, x, y;
    if (scanf("%d %d %d %d %d", &width, &height, &jumps, &x, &y) != 5) return 1;

    // @CLUE
    char clue[8];
    while (scanf("%7s", clue) == 1) {
        fprintf(stderr, "%dx%d, %d jumps: %s\n", width, height, jumps, clue);

        // @SEARCH
        x = (x + 1) % width;
        y = (y + 1) % height;
        printf("%d %d\n", x, y);
        fflush(stdout);
    }
    return 0;
}
