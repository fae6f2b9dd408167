#import <Foundation/Foundation.h>

static BOOL says(const char *clue, NSString *letter) {
    return [[NSString stringWithUTF8String:clue] rangeOfString:letter].length > 0;
}

int main(void) {
    [NSAutoreleasePool new];
    int width, height, x, y;
    if (scanf("%d%d%*d%d%d", &width, &height, &x, &y) != 4) return 1;
    NSInteger left = 0, right = width - 1, top = 0, bottom = height - 1;
    for (char clue[8]; scanf("%7s", clue) == 1;) {
        if (says(clue, @"U")) bottom = y - 1;
        if (says(clue, @"D")) top = y + 1;
        if (says(clue, @"L")) right = x - 1;
        if (says(clue, @"R")) left = x + 1;
        x = (left + right) / 2;
        y = (top + bottom) / 2;
        printf("%d %d\n", x, y);
    }
    return 0;
}
