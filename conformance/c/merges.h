/* Joining a word's symbols (§3.1, step 5). A symbol goes by its id in the vocabulary. */
#ifndef MERGES_H
#define MERGES_H

#include "arena.h"

typedef struct {
    size_t left, right, joined;
    size_t rank; /* its place in model.merges */
} Merge;

typedef struct {
    Merge *list;
    size_t count;
} Merges;

/* Call once, before `merge_word`. */
void merges_sort(Merges merges);

/* Joins the symbols in place, and returns how many are left. */
size_t merge_word(Arena *arena, Merges merges, size_t *symbols, size_t count);

#endif
