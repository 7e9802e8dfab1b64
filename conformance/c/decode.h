/* Greedy decoding (§3.4) and its digests (chapter 12). */
#ifndef DECODE_H
#define DECODE_H

#include "forward.h"
#include "sha256.h"

/* Generates `steps` tokens. `witness` may be NULL, which saves hashing the model's files. */
Tokens decode(Arena *arena, const Model *model, Tokens prompt, size_t steps, Dump dump,
              Digest *witness);

Digest argmax_digest(Tokens prompt, Tokens generated);

#endif
