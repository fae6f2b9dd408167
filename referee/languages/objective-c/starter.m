// @ABOUT
#import <Foundation/Foundation.h>

int main(void) {
    [NSAutoreleasePool new];
    int width, height, jumps, x, y;
    if (scanf("%d %d %d %d %d", &width, &height, &jumps, &x, &y) != 5) return 1;

    for (char word[8]; scanf("%7s", word) == 1; fflush(stdout)) {
        // @CLUE
        NSString *clue = [NSString stringWithUTF8String:word];
        fprintf(stderr, "%dx%d, %d jumps: %s\n", width, height, jumps, [clue UTF8String]);

        // @SEARCH
        x = (x + 1) % width;
        y = (y + 1) % height;
        printf("%d %d\n", x, y);
    }
    return 0;
}
