/* Byte strings: from files, as little-endian numbers, and as UTF-8. */
#ifndef BYTES_H
#define BYTES_H

#include <stdbool.h>
#include <stdint.h>

#include "arena.h"

typedef struct {
    const uint8_t *data;
    size_t size;
} Bytes;

Bytes bytes_of(const char *text);
Bytes bytes_slice(Bytes bytes, size_t start, size_t end);
int bytes_compare(Bytes a, Bytes b);
bool bytes_start_with(Bytes bytes, Bytes prefix);
bool bytes_end_with(Bytes bytes, Bytes suffix);

/* A file of a model's folder. One that cannot be read is refused (§X4), except that
 * `read_optional_file` gives no bytes if the file does not exist. */
Bytes read_file(Arena *arena, const char *folder, const char *name);
Bytes read_optional_file(Arena *arena, const char *folder, const char *name);

void store_le32(uint8_t out[4], uint32_t value);

/* The value of a hex digit in either case, or -1. */
int hex_digit(int character);

/* Both return the character's length in bytes. Decoding gives 0 if it is ill-formed. */
size_t utf8_decode(Bytes text, size_t at, uint32_t *code_point);
size_t utf8_encode(uint32_t code_point, uint8_t out[4]);

#endif
