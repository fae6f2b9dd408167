#include <cstdio>
#include <cstring>

int w, h, n, x, y;
char r[16];

void jump(int a, int b)
{
    printf("%d %d\n", a, b);
    fflush(stdout);
    scanf("%s", r);
}

int main()
{
    scanf("%d%d%d%d%d", &w, &h, &n, &x, &y);

    // compare the two ends, keep the half of the warmer one
    int l = 0, u = w - 1;
    while (l < u) {
        jump(l, y);
        jump(u, y);
        int m = (l + u) / 2;
        if (!strcmp(r, "WARMER")) l = m + 1;
        else if (!strcmp(r, "COLDER")) u = m;
        else l = u = m;
    }
    x = l;

    l = 0; u = h - 1;
    while (l < u) {
        jump(x, l);
        jump(x, u);
        int m = (l + u) / 2;
        if (!strcmp(r, "WARMER")) l = m + 1;
        else if (!strcmp(r, "COLDER")) u = m;
        else l = u = m;
    }
    jump(x, l);
}
