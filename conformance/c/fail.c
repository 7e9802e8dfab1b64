#include "fail.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>

static jmp_buf escape;
static Failure *current;

bool attempt(void (*work)(void *), void *context, Failure *failure) {
    current = failure;
    if (setjmp(escape) != 0) return false;
    work(context);
    return true;
}

/* A macro, because C has no way to pass `...` on to a function. */
#define GIVE_UP(status_name, format)                                                               \
    do {                                                                                           \
        va_list args;                                                                              \
        va_start(args, format);                                                                    \
        vsnprintf(current->message, sizeof current->message, format, args);                        \
        va_end(args);                                                                              \
        current->status = status_name;                                                             \
        longjmp(escape, 1);                                                                        \
    } while (0)

void refuse(const char *format, ...) { GIVE_UP("refused", format); }
void decline(const char *format, ...) { GIVE_UP("unsupported", format); }
void fail(const char *format, ...) { GIVE_UP("error", format); }
