#include "arena.h"

#include <stdint.h>
#include <stdlib.h>

#include "fail.h"

/* One calloc for each allocation, so that AddressSanitizer sees where each one ends. */
struct Block {
    struct Block *older;
    max_align_t data[];
};

size_t saturating_mul(size_t a, size_t b) { return b != 0 && a > SIZE_MAX / b ? SIZE_MAX : a * b; }

void *arena_try_alloc(Arena *arena, size_t count, size_t item_size) {
    size_t size = saturating_mul(count, item_size);
    if (size > SIZE_MAX / 2) return NULL;
    struct Block *block = calloc(1, sizeof *block + size);
    if (!block) return NULL;
    block->older = arena->newest;
    arena->newest = block;
    return block->data;
}

void *arena_alloc(Arena *arena, size_t count, size_t item_size) {
    void *room = arena_try_alloc(arena, count, item_size);
    if (!room) fail("out of memory for %zu items of %zu bytes", count, item_size);
    return room;
}

void arena_clear(Arena *arena) {
    while (arena->newest) {
        struct Block *older = arena->newest->older;
        free(arena->newest);
        arena->newest = older;
    }
}
