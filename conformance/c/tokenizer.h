/* Text to ids (§3.1). */
#ifndef TOKENIZER_H
#define TOKENIZER_H

#include "bytes.h"
#include "tokens.h"

typedef struct Tokenizer Tokenizer;

/* Refuses a malformed tokenizer.json, and declines one whose steps are not those of §3.1. */
const Tokenizer *tokenizer_load(Arena *arena, const char *folder);

/* `text` is valid UTF-8. */
Tokens tokenize(Arena *arena, const Tokenizer *tokenizer, Bytes text);

#endif
