/* A Windows program that misbehaves as its argument says. */

#include <process.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

int main(int count, char **words) {
    const char *habit = count > 1 ? words[1] : "";
    volatile int *volatile nowhere = NULL;
    if (!strcmp(habit, "spins")) {
        for (volatile int spin = 1; spin;) {}
    } else if (!strcmp(habit, "sleeps")) {
        Sleep(INFINITE);
    } else if (!strcmp(habit, "has-a-child-spin")) {
        _spawnl(_P_WAIT, words[0], "unruly.exe", "spins", NULL);
    } else if (!strcmp(habit, "leaves-a-child")) {
        _spawnl(_P_NOWAIT, words[0], "unruly.exe", "sleeps", NULL);
    } else if (!strcmp(habit, "hoards")) {
        for (int megabytes = 0; megabytes < 500; megabytes++) {
            nowhere = malloc(1 << 20);
            for (int at = 0; at < 1 << 18; at += 1024) nowhere[at] = 1;
            Sleep(1);
        }
    } else if (!strcmp(habit, "dives")) {
        /* After a real overflow, Wine 8 can itself run out of stack, and then exits with 0. */
        RaiseException(EXCEPTION_STACK_OVERFLOW, EXCEPTION_NONCONTINUABLE, 0, NULL);
    } else {
        *nowhere = 1;
    }
    return 0;
}
