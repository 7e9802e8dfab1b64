/* JSON values, written to stdout. */
#ifndef PRINT_H
#define PRINT_H

#include "sha256.h"
#include "tokens.h"

void print_string(const char *text);
void print_tokens(Tokens tokens);
void print_floats(const float *x, size_t count);
void print_digest(Digest digest);

#endif
