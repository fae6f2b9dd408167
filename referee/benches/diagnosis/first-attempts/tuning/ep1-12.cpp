#include <cstdio>
#include <cstring>

int main()
{
    int w, h, n, x, y;
    char d[8];
    scanf("%d %d %d %d %d", &w, &h, &n, &x, &y);
    int a = 0, b = w, c = 0, e = h;
    while (scanf("%s", d) == 1)
    {
        if (strchr(d, 'R')) { a = x; x = (a + b + 1) / 2; }
        if (strchr(d, 'L')) { b = x; x = (a + b + 1) / 2; }
        if (strchr(d, 'D')) { c = y; y = (c + e + 1) / 2; }
        if (strchr(d, 'U')) { e = y; y = (c + e + 1) / 2; }
        printf("%d %d\n", x, y);
        fflush(stdout);
    }
    return 0;
}
