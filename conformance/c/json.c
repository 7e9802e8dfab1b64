#include "json.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_DEPTH = 128 }; /* bounds the recursion */

typedef struct {
    Arena *arena;
    Bytes source;
    size_t at;
} Parser;

static int peek(const Parser *p) { return p->at < p->source.size ? p->source.data[p->at] : -1; }

static bool take(Parser *p, const char *word) {
    Bytes wanted = bytes_of(word);
    if (!bytes_start_with(bytes_slice(p->source, p->at, p->source.size), wanted)) return false;
    p->at += wanted.size;
    return true;
}

static void skip_space(Parser *p) {
    while (peek(p) == ' ' || peek(p) == '\t' || peek(p) == '\n' || peek(p) == '\r') p->at++;
}

static bool take_digits(Parser *p) {
    size_t start = p->at;
    while (peek(p) >= '0' && peek(p) <= '9') p->at++;
    return p->at > start;
}

static bool parse_number(Parser *p, Bytes *out) {
    size_t start = p->at;
    take(p, "-");
    if (!take(p, "0") && !take_digits(p)) return false;
    if (take(p, ".") && !take_digits(p)) return false;
    if (take(p, "e") || take(p, "E")) {
        if (!take(p, "+")) take(p, "-");
        if (!take_digits(p)) return false;
    }
    size_t size = p->at - start;
    *out = (Bytes){memcpy(NEW(p->arena, uint8_t, size + 1), p->source.data + start, size), size};
    return true;
}

static bool parse_utf16_unit(Parser *p, uint32_t *unit) {
    *unit = 0;
    for (int i = 0; i < 4; i++, p->at++) {
        int digit = hex_digit(peek(p));
        if (digit < 0) return false;
        *unit = *unit << 4 | (uint32_t)digit;
    }
    return true;
}

/* What follows a backslash. A lone surrogate is rejected, since it has no UTF-8. */
static bool parse_escape(Parser *p, uint32_t *code_point) {
    static const char letters[] = "\"\\/bfnrt", meanings[] = "\"\\/\b\f\n\r\t";
    const char *letter = peek(p) > 0 ? strchr(letters, peek(p)) : NULL;
    if (letter) {
        p->at++;
        *code_point = (uint32_t)meanings[letter - letters];
        return true;
    }
    if (!take(p, "u") || !parse_utf16_unit(p, code_point)) return false;
    if (*code_point < 0xD800 || *code_point > 0xDFFF) return true;
    uint32_t high = *code_point, low;
    if (high > 0xDBFF || !take(p, "\\u") || !parse_utf16_unit(p, &low)) return false;
    *code_point = 0x10000 + ((high - 0xD800) << 10) + (low - 0xDC00);
    return low >= 0xDC00 && low <= 0xDFFF;
}

static bool parse_string(Parser *p, Bytes *out) {
    if (!take(p, "\"")) return false;
    size_t end = p->at;
    while (end < p->source.size && p->source.data[end] != '"')
        end += p->source.data[end] == '\\' ? 2 : 1;

    uint8_t *text = NEW(p->arena, uint8_t, end - p->at + 1); /* unescaping never lengthens */
    size_t size = 0;
    while (!take(p, "\"")) {
        uint32_t code_point;
        if (peek(p) < 0x20) return false;
        if (take(p, "\\")) {
            if (!parse_escape(p, &code_point)) return false;
        } else {
            size_t length = utf8_decode(p->source, p->at, &code_point);
            if (length == 0) return false;
            p->at += length;
        }
        size += utf8_encode(code_point, text + size);
    }
    *out = (Bytes){text, size};
    return true;
}

static bool parse_value(Parser *p, Json *value, int depth);

static bool parse_children(Parser *p, Json *parent, const char *closer, int depth) {
    const Json **link = &parent->first;
    skip_space(p);
    if (take(p, closer)) return true;
    do {
        Json *child = NEW(p->arena, Json, 1);
        if (parent->type == JSON_OBJECT) {
            skip_space(p);
            if (!parse_string(p, &child->key)) return false;
            skip_space(p);
            if (!take(p, ":")) return false;
        }
        if (!parse_value(p, child, depth + 1)) return false;
        *link = child;
        link = &child->next;
        parent->count++;
        skip_space(p);
    } while (take(p, ","));
    return take(p, closer);
}

static bool parse_value(Parser *p, Json *value, int depth) {
    if (depth > MAX_DEPTH) return false;
    skip_space(p);
    switch (peek(p)) {
    case 'n':
        value->type = JSON_NULL;
        return take(p, "null");
    case 'f':
        value->type = JSON_FALSE;
        return take(p, "false");
    case 't':
        value->type = JSON_TRUE;
        return take(p, "true");
    case '"':
        value->type = JSON_STRING;
        return parse_string(p, &value->text);
    case '[':
        value->type = JSON_ARRAY;
        return take(p, "[") && parse_children(p, value, "]", depth);
    case '{':
        value->type = JSON_OBJECT;
        return take(p, "{") && parse_children(p, value, "}", depth);
    default:
        value->type = JSON_NUMBER;
        return parse_number(p, &value->text);
    }
}

const Json *json_parse(Arena *arena, Bytes source) {
    Parser p = {arena, source, 0};
    Json *root = NEW(arena, Json, 1);
    if (!parse_value(&p, root, 0)) return NULL;
    skip_space(&p);
    return p.at == source.size ? root : NULL;
}

const Json *json_get(const Json *object, const char *key) {
    if (!json_is(object, JSON_OBJECT)) return NULL;
    const Json *found = NULL;
    JSON_EACH(member, object) {
        if (bytes_compare(member->key, bytes_of(key)) == 0) found = member;
    }
    return json_is(found, JSON_NULL) ? NULL : found;
}

const Json *json_first(const Json *parent) { return parent ? parent->first : NULL; }

bool json_is(const Json *value, JsonType type) { return value && value->type == type; }

bool json_is_string(const Json *value, const char *expected) {
    return json_is(value, JSON_STRING) && bytes_compare(value->text, bytes_of(expected)) == 0;
}

const char *json_c_string(const Json *value) {
    if (!json_is(value, JSON_STRING) || memchr(value->text.data, 0, value->text.size)) return NULL;
    return (const char *)value->text.data;
}

bool json_size(const Json *value, size_t *out) {
    if (!json_is(value, JSON_NUMBER)) return false;
    *out = 0;
    for (size_t i = 0; i < value->text.size; i++) {
        size_t digit = (size_t)value->text.data[i] - '0';
        if (digit > 9 || *out > (SIZE_MAX - digit) / 10) return false;
        *out = *out * 10 + digit;
    }
    return true;
}

bool json_f64(const Json *value, double *out) {
    if (!json_is(value, JSON_NUMBER)) return false;
    *out = strtod((const char *)value->text.data, NULL);
    uint64_t bits;
    memcpy(&bits, out, sizeof bits);
    return (bits >> 52 & 0x7FF) != 0x7FF;
}
