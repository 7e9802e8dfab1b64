#include "print.h"

#include <inttypes.h>
#include <stdio.h>

#include "pinned.h"

/* A message may have been cut in the middle of a character, and the reply must still be UTF-8. */
void print_string(const char *text) {
    Bytes bytes = bytes_of(text);
    putchar('"');
    for (size_t at = 0; at < bytes.size;) {
        uint32_t code_point;
        size_t size = utf8_decode(bytes, at, &code_point);
        if (size == 0) fputs("\\uFFFD", stdout);
        else if (code_point < 0x20 || code_point == '"' || code_point == '\\')
            printf("\\u%04" PRIX32, code_point);
        else fwrite(bytes.data + at, 1, size, stdout);
        at += size == 0 ? 1 : size;
    }
    putchar('"');
}

void print_tokens(Tokens tokens) {
    putchar('[');
    for (size_t i = 0; i < tokens.count; i++) printf("%s%zu", i ? "," : "", tokens.ids[i]);
    putchar(']');
}

void print_floats(const float *x, size_t count) {
    putchar('[');
    for (size_t i = 0; i < count; i++)
        printf("%s\"%08" PRIX32 "\"", i ? "," : "", sb_to_bits(x[i]));
    putchar(']');
}

void print_digest(Digest digest) {
    putchar('"');
    for (size_t i = 0; i < sizeof digest.bytes; i++) printf("%02x", digest.bytes[i]);
    putchar('"');
}
