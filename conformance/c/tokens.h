/* A list of token ids. They are wider than u32 so that an id out of range is refused, not wrapped.
 */
#ifndef TOKENS_H
#define TOKENS_H

#include <stddef.h>

typedef struct {
    size_t *ids;
    size_t count;
} Tokens;

#endif
