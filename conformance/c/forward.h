/* The forward pass (chapters 8 to 11), one token at a time. */
#ifndef FORWARD_H
#define FORWARD_H

#include "dump.h"
#include "model.h"
#include "tokens.h"

/* One sequence in progress. Sequences share nothing that changes, which gives §X7. */
typedef struct {
    const Model *model;
    size_t position;           /* of the next token */
    float **keys, **values;    /* for each layer, [positions, kv_dim] (§3.5) */
    float *rotation;           /* this position's cosines and sines */
    float *stage[STAGE_COUNT]; /* the latest values of each stage */
} Sequence;

/* §X4: refuses no tokens at all, and an id outside the vocabulary. */
void check_tokens(const Model *model, Tokens tokens);

/* Makes room for `positions` tokens, or refuses if the context has fewer (§X4). */
Sequence *sequence_new(Arena *arena, const Model *model, size_t positions);

/* Runs one pass on a checked token. It leaves `stage[LOGITS]` up to date if `need_logits` is set.
 */
void forward(Sequence *sequence, size_t token, bool need_logits, Dump dump);

#endif
