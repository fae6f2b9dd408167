// Makes a warm runtime of the copy that holds all edits of a C or C++ bot. Each game is a fork, which
// switches one edit on. languages/README.md has the protocol.
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <cstring>

/// The number of the edit that is switched on. The request for the unedited bot gets a number that no edit has.
int referee_edit;

namespace {

/// It reads a byte at a time, so as to leave the game's input to the bot.
char read_byte() {
    char byte;
    if (read(STDIN_FILENO, &byte, 1) != 1) _exit(0);
    return byte;
}

void await_begin() {
    while (read_byte() != '\x02') continue;
}

/// The edit's number is that of the line of the file `$REFEREE_REQUESTS` that equals the request.
int read_request() {
    static char request[1 << 16], line[1 << 16];
    size_t length = 0;
    while ((request[length] = read_byte()) != '\n') length += length < sizeof request - 1;
    FILE* const requests = fopen(getenv("REFEREE_REQUESTS"), "r");
    if (!requests) _exit(1);
    int number = 1;
    while (fgets(line, sizeof line, requests) && strncmp(line, request, length + 1) != 0) number++;
    fclose(requests);
    return number;
}

/// This runs before the bot's globals are made. It returns only in a child, which goes on to the bot's `main`.
__attribute__((constructor(101))) void serve() {
    // Many edits crash the bot.
    const rlimit no_core_files{0, 0};
    setrlimit(RLIMIT_CORE, &no_core_files);
    // This stdout is a pipe, but the bot has played on a terminal, where `printf` needs no flush.
    setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);
    while (true) {
        dprintf(STDOUT_FILENO, "%cwarm ready\n", 0);
        await_begin();
        referee_edit = read_request();
        const pid_t child = fork();
        if (child == 0) break;
        int status;
        if (child < 0 || waitpid(child, &status, 0) < 0) _exit(1);
        dprintf(STDOUT_FILENO, "%cwarm ended %d\n", 0, status);
    }
    // The referee signals the group, so it learns the id only once that exists.
    setpgid(0, 0);
    dprintf(STDOUT_FILENO, "%cwarm ready %d\n", 0, getpid());
    await_begin();
}

}  // namespace
