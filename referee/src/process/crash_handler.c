/* Preloaded into a bot. On a crash it writes the stack to stderr, as offsets into the executable. */
#define _GNU_SOURCE
#include <execinfo.h>
#include <link.h>
#include <signal.h>
#include <stdio.h>

enum { FRAMES = 64, CRASHED = 2 /* after the handler, and the kernel's way into it */ };

static ElfW(Addr) base;

/* The first object is the executable. */
static int note_base(struct dl_phdr_info *object, size_t size, void *unused) {
    (void)size, (void)unused;
    base = object->dlpi_addr;
    return 1;
}

static void report(int signal) {
    void *frames[FRAMES];
    int count = backtrace(frames, FRAMES);
    dprintf(2, "\ncrashed at");
    /* A caller's address is where it would return to, which may be its next line. */
    for (int index = CRASHED; index < count; index++)
        dprintf(2, " %lx", (unsigned long)frames[index] - base - (index > CRASHED));
    dprintf(2, "\n");
    raise(signal);
}

__attribute__((constructor)) static void install(void) {
    static char spare[1 << 16]; /* since the bot's own stack may be what ran out */
    sigaltstack(&(stack_t){.ss_sp = spare, .ss_size = sizeof spare}, NULL);
    dl_iterate_phdr(note_base, NULL);
    void *frame;
    backtrace(&frame, 1); /* loads the unwinder while that is still safe */

    struct sigaction action = {.sa_handler = report, .sa_flags = SA_ONSTACK | SA_RESETHAND};
    int signals[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT};
    for (size_t index = 0; index < sizeof signals / sizeof *signals; index++)
        sigaction(signals[index], &action, NULL);
}
