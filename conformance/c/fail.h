/* Giving up on a request, with one of the three statuses of protocol.md that are not `ok`. */
#ifndef FAIL_H
#define FAIL_H

#include <stdbool.h>

typedef struct {
    const char *status;
    char message[512];
} Failure;

/* Runs `work(context)`, and returns false with `failure` filled in if it gives up.
 * Giving up is a longjmp, so `work` keeps its memory in arenas that outlive it. Calls do not nest.
 */
bool attempt(void (*work)(void *), void *context, Failure *failure);

#define PRINTF_LIKE __attribute__((format(printf, 1, 2)))
PRINTF_LIKE _Noreturn void refuse(const char *format, ...);  /* refused: §X2, §X4 */
PRINTF_LIKE _Noreturn void decline(const char *format, ...); /* unsupported */
PRINTF_LIKE _Noreturn void fail(const char *format, ...);    /* error */

#endif
