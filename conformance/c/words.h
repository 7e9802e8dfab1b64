/* Cutting text into words (§3.1, steps 2 and 3). */
#ifndef WORDS_H
#define WORDS_H

#include "bytes.h"

/* The length in bytes of the first word of `text`, which is valid UTF-8 and not empty. */
size_t first_word_size(Bytes text);

#endif
