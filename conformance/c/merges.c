#include "merges.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

static int order(size_t a, size_t b) { return (a > b) - (a < b); }

static int by_pair_then_rank(const void *left, const void *right) {
    const Merge *a = left, *b = right;
    if (a->left != b->left) return order(a->left, b->left);
    return a->right != b->right ? order(a->right, b->right) : order(a->rank, b->rank);
}

void merges_sort(Merges merges) {
    qsort(merges.list, merges.count, sizeof(Merge), by_pair_then_rank);
}

/* The earliest merge of this pair, or NULL. */
static const Merge *find_merge(Merges merges, size_t left, size_t right) {
    Merge earliest = {.left = left, .right = right, .rank = 0};
    size_t low = 0, high = merges.count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (by_pair_then_rank(&merges.list[middle], &earliest) < 0) low = middle + 1;
        else high = middle;
    }
    const Merge *found = &merges.list[low];
    return low < merges.count && found->left == left && found->right == right ? found : NULL;
}

/* One word can be a whole request long, so scanning it for each merge would be too slow. The
 * symbols form a linked list, and a tournament tree over them names the pair to join next. */
#define NONE SIZE_MAX

typedef struct {
    size_t previous, next;
    const Merge *merge; /* of this symbol with the next, or NULL */
} Link;

typedef struct {
    Merges merges;
    size_t *symbols;
    size_t count;
    Link *links;
    size_t *winners; /* node `i` has children 2i and 2i + 1; symbol `at` is the leaf `count + at` */
} Word;

/* Of two places, the one whose pair is earlier in the list, or else the leftmost. */
static size_t better(const Word *word, size_t a, size_t b) {
    const Merge *at_a = word->links[a].merge, *at_b = word->links[b].merge;
    if (!at_a || !at_b) return at_a ? a : b;
    bool a_wins = at_a->rank != at_b->rank ? at_a->rank < at_b->rank : a < b;
    return a_wins ? a : b;
}

static void replay(Word *word, size_t node) {
    word->winners[node] = better(word, word->winners[2 * node], word->winners[2 * node + 1]);
}

static void look_up_pair(Word *word, size_t at) {
    size_t next = word->links[at].next;
    word->links[at].merge =
        next == NONE ? NULL : find_merge(word->merges, word->symbols[at], word->symbols[next]);
}

static void refresh(Word *word, size_t at) {
    look_up_pair(word, at);
    for (size_t node = (word->count + at) / 2; node > 0; node /= 2) replay(word, node);
}

static void join_with_next(Word *word, size_t at) {
    Link *link = &word->links[at];
    size_t removed = link->next;
    word->symbols[at] = link->merge->joined;
    link->next = word->links[removed].next;
    word->links[removed].next = NONE;
    if (link->next != NONE) word->links[link->next].previous = at;

    refresh(word, removed);
    refresh(word, at);
    if (link->previous != NONE) refresh(word, link->previous);
}

size_t merge_word(Arena *arena, Merges merges, size_t *symbols, size_t count) {
    if (count < 2) return count;
    Word word = {merges, symbols, count, NEW(arena, Link, count), NEW(arena, size_t, 2 * count)};
    for (size_t at = 0; at < count; at++) {
        word.links[at].previous = at > 0 ? at - 1 : NONE;
        word.links[at].next = at + 1 < count ? at + 1 : NONE;
        look_up_pair(&word, at);
        word.winners[count + at] = at;
    }
    for (size_t node = count - 1; node > 0; node--) replay(&word, node);

    while (word.links[word.winners[1]].merge) join_with_next(&word, word.winners[1]);

    size_t left = 0;
    for (size_t at = 0; at != NONE; at = word.links[at].next) symbols[left++] = symbols[at];
    return left;
}
