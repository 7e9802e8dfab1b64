#include "bytes.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "fail.h"

Bytes bytes_of(const char *text) { return (Bytes){(const uint8_t *)text, strlen(text)}; }

Bytes bytes_slice(Bytes bytes, size_t start, size_t end) {
    return (Bytes){bytes.data + start, end - start};
}

int bytes_compare(Bytes a, Bytes b) {
    int order = memcmp(a.data, b.data, a.size < b.size ? a.size : b.size);
    return order != 0 ? order : (a.size > b.size) - (a.size < b.size);
}

bool bytes_start_with(Bytes bytes, Bytes prefix) {
    return bytes.size >= prefix.size && memcmp(bytes.data, prefix.data, prefix.size) == 0;
}

bool bytes_end_with(Bytes bytes, Bytes suffix) {
    return bytes.size >= suffix.size &&
           memcmp(bytes.data + (bytes.size - suffix.size), suffix.data, suffix.size) == 0;
}

/* -1 if the size is unknown. Reading first catches a folder, which opens and seeks happily. */
static long file_size(FILE *file) {
    if (getc(file) == EOF && ferror(file)) return -1;
    long size = fseek(file, 0, SEEK_END) == 0 ? ftell(file) : -1;
    rewind(file);
    return size;
}

static Bytes read_whole(Arena *arena, const char *folder, const char *name, bool optional) {
    size_t path_size = strlen(folder) + strlen(name) + 2;
    char *path = NEW(arena, char, path_size);
    snprintf(path, path_size, "%s/%s", folder, name);

    FILE *file = fopen(path, "rb");
    if (!file && optional && errno == ENOENT) return bytes_of("");
    if (!file) refuse("cannot open %s: %s", path, strerror(errno));
    long size = file_size(file);
    uint8_t *data = size < 0 ? NULL : arena_try_alloc(arena, (size_t)size, 1);
    bool complete = data && fread(data, 1, (size_t)size, file) == (size_t)size;
    fclose(file);
    if (size >= 0 && !data) fail("out of memory for %s", path);
    if (!complete) refuse("cannot read %s", path);
    return (Bytes){data, (size_t)size};
}

Bytes read_file(Arena *arena, const char *folder, const char *name) {
    return read_whole(arena, folder, name, false);
}

Bytes read_optional_file(Arena *arena, const char *folder, const char *name) {
    return read_whole(arena, folder, name, true);
}

void store_le32(uint8_t out[4], uint32_t value) {
    for (int i = 0; i < 4; i++) out[i] = (uint8_t)(value >> (8 * i));
}

int hex_digit(int character) {
    if (character >= '0' && character <= '9') return character - '0';
    if (character >= 'a' && character <= 'f') return character - 'a' + 10;
    if (character >= 'A' && character <= 'F') return character - 'A' + 10;
    return -1;
}

size_t utf8_decode(Bytes text, size_t at, uint32_t *code_point) {
    static const uint32_t least_of_length[] = {0, 0, 0x80, 0x800, 0x10000};
    uint8_t lead = text.data[at];
    *code_point = lead;
    if (lead < 0x80) return 1;
    size_t length = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2;
    if (lead < 0xC0 || lead >= 0xF8 || length > text.size - at) return 0;

    uint32_t value = lead & (0x7Fu >> length);
    for (size_t i = 1; i < length; i++) {
        if ((text.data[at + i] & 0xC0) != 0x80) return 0;
        value = value << 6 | (text.data[at + i] & 0x3F);
    }
    bool surrogate = value >= 0xD800 && value <= 0xDFFF;
    if (value < least_of_length[length] || value > 0x10FFFF || surrogate) return 0;
    *code_point = value;
    return length;
}

size_t utf8_encode(uint32_t code_point, uint8_t out[4]) {
    static const uint8_t lead_of_length[] = {0, 0x00, 0xC0, 0xE0, 0xF0};
    size_t length = code_point < 0x80 ? 1 : code_point < 0x800 ? 2 : code_point < 0x10000 ? 3 : 4;
    for (size_t i = length - 1; i > 0; i--) {
        out[i] = 0x80 | (code_point & 0x3F);
        code_point >>= 6;
    }
    out[0] = (uint8_t)(lead_of_length[length] | code_point);
    return length;
}
