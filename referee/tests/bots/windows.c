// A bot that finds the bomb, but behaves as its argument says. It ends by itself within seconds.
#include <process.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

#define LIFE_MS 30000

static const char *quirk = "";

static int is(const char *name) { return strcmp(quirk, name) == 0; }

static int exists(const char *file) { return GetFileAttributesA(file) != INVALID_FILE_ATTRIBUTES; }

// Nobody else can open the file `held` for as long as this process lives.
static void be_the_child(void) {
    CreateFileA("held", GENERIC_WRITE, 0, NULL, CREATE_ALWAYS, 0, NULL);
    Sleep(LIFE_MS);
    exit(0);
}

static void start_child(void) {
    _spawnl(_P_DETACH, _pgmptr, "bot", "child", NULL);
    for (int waited = 0; waited < LIFE_MS && !exists("held"); waited += 10) Sleep(10);
}

// Comes before the second answer.
static void misbehave(void) {
    volatile int zero = 0, *volatile nowhere = NULL;
    if (is("null")) *nowhere = 1;
    if (is("divides")) exit(100 / zero);
    if (is("exits")) {
        fputs("giving up\n", stderr);
        exit(3);
    }
    // The first game starts a child, and any later one waits.
    if (is("has-child")) exists("held") ? Sleep(LIFE_MS) : start_child();
    if (is("sleeps-with-child")) {
        start_child();
        Sleep(LIFE_MS);
    }
    if (is("reserves")) VirtualAlloc(NULL, (SIZE_T)4 << 30, MEM_RESERVE, PAGE_NOACCESS);
    size_t megabytes = is("large") ? 800 : is("huge") ? 1700 : 0;
    if (megabytes) {
        memset(malloc(megabytes << 20), 1, megabytes << 20);
        Sleep(500);
    }
}

int main(int count, char **args) {
    if (count > 1) quirk = args[1];
    if (is("child")) be_the_child();

    int width, height, jumps, x, y;
    char clue[8];
    if (scanf("%d %d %d %d %d", &width, &height, &jumps, &x, &y) != 5) return 1;
    int left = 0, right = width - 1, top = 0, bottom = height - 1;
    for (int turn = 1; scanf("%7s", clue) == 1; turn++) {
        if (strchr(clue, 'U')) bottom = y - 1;
        if (strchr(clue, 'D')) top = y + 1;
        if (strchr(clue, 'L')) right = x - 1;
        if (strchr(clue, 'R')) left = x + 1;
        x = (left + right) / 2;
        y = (top + bottom) / 2;
        if (turn == 2) misbehave();
        // Not `printf`, which flushes each line under Wine.
        char line[32];
        fwrite(line, 1, snprintf(line, sizeof line, "%d %d\n", x, y), stdout);
        if (!is("never-flushes")) fflush(stdout);
    }
    return 0;
}
