// Halves, and keeps each bound in another kind of place. Its `malloc` is not valid C++, on purpose.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MIDDLE(low, high) (((low) + (high)) / 2)

static int left;

typedef struct {
    int right;
} Box;

static void move_left_of(Box *box, int x) {
    box->right = x - 1;
}

int main(void) {
    int width, height, jumps, x, y;
    if (scanf("%d%d%d%d%d", &width, &height, &jumps, &x, &y) != 5) return 1;
    Box *box = malloc(sizeof *box);
    *box = (Box){.right = width - 1};
    int top[1] = {0}, bottom = height - 1;
    char clue[4];
    while (scanf("%3s", clue) == 1) {
        if (strchr(clue, 'L')) move_left_of(box, x);
        if (strchr(clue, 'R')) left = x + 1;
        if (clue[0] == 'U') bottom = y - 1;
        if (clue[0] == 'D') top[0] = y + 1;
        if (strpbrk(clue, "LR")) x = MIDDLE(left, box->right);
        if (strpbrk(clue, "UD")) y = MIDDLE(top[0], bottom);
        printf("%d %d\n", x, y);  // é
    }
}
