#include "words.h"

typedef enum { LETTER, NUMBER, SPACE, OTHER, END_OF_PIECE } Class;

/* Each run lasts until the next begins. */
static const struct {
    uint32_t first;
    Class class;
} RUNS[] = {
#define L(first) {first, LETTER}
#define N(first) {first, NUMBER}
#define S(first) {first, SPACE}
#define O(first) {first, OTHER}
#include "unicode_table.inc"
};

static Class class_of(uint32_t code_point) {
    size_t low = 0, high = COUNT_OF(RUNS);
    while (high - low > 1) {
        size_t middle = low + (high - low) / 2;
        if (RUNS[middle].first <= code_point) low = middle;
        else high = middle;
    }
    return RUNS[low].class;
}

typedef struct {
    Class class;
    size_t size;
} Character;

/* Step 2 cuts each number out as a piece of its own, so the pattern never sees past one. */
static Character character_at(Bytes text, size_t at) {
    if (at == text.size) return (Character){END_OF_PIECE, 0};
    uint32_t code_point;
    size_t size = utf8_decode(text, at, &code_point);
    Class class = class_of(code_point);
    return (Character){class == NUMBER && at > 0 ? END_OF_PIECE : class, size};
}

size_t first_word_size(Bytes text) {
    static const char *const contractions[] = {"'s", "'t", "'re", "'ve", "'m", "'ll", "'d"};
    for (size_t i = 0; i < COUNT_OF(contractions); i++) {
        Bytes contraction = bytes_of(contractions[i]);
        if (bytes_start_with(text, contraction)) return contraction.size;
    }

    Character next = character_at(text, 0);
    if (next.class == NUMBER) return next.size;

    /* The ` ?` before a run of letters or of others. */
    size_t end = 0;
    if (text.data[0] == ' ') {
        Character second = character_at(text, 1);
        if (second.class == LETTER || second.class == OTHER) end = 1, next = second;
    }

    Class run = next.class;
    size_t last_start = 0;
    for (; next.class == run; next = character_at(text, end)) {
        last_start = end;
        end += next.size;
    }

    /* `\s+(?!\S)` gives back the last space before other text; `\s+` takes a lone one even so. */
    bool give_back = run == SPACE && next.class != END_OF_PIECE && last_start > 0;
    return give_back ? last_start : end;
}
