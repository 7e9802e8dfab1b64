/* Memory that is freed all at once, so that giving up half way (fail.h) leaks nothing. */
#ifndef ARENA_H
#define ARENA_H

#include <stddef.h>

typedef struct {
    struct Block *newest;
} Arena;

/* Zeroed room for `count` items, or NULL if there is none. */
void *arena_try_alloc(Arena *arena, size_t count, size_t item_size);
/* The same, but the request fails if there is none. */
void *arena_alloc(Arena *arena, size_t count, size_t item_size);
void arena_clear(Arena *arena);

#define NEW(arena, Type, count) ((Type *)arena_alloc(arena, count, sizeof(Type)))
#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* a * b, or SIZE_MAX if that overflows, which no allocation or file can match. */
size_t saturating_mul(size_t a, size_t b);

#endif
