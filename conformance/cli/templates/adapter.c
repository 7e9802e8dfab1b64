/* Connects a decoder to samebits. Fill in `forward`, then run:
 *
 *     cc -std=c11 -O2 -ffp-contract=off adapter.c -o adapter
 *     samebits check -- ./adapter
 */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define NAME "my decoder"
#define PRECISION "fp32" /* or tf32, fp16, bf16: the narrowest type that activations pass through */

/* Feeds `count` tokens, the first at `position`; position 0 starts a new sequence. Returns the
 * logits of the last token and sets `*vocab` to their number, or returns NULL to decline the model.
 *
 * `model` is a folder with config.json and model.safetensors. Requests for one model come together,
 * so keep the last one loaded. Log to stderr, never to stdout. */
static const float *forward(const char *model, const uint32_t *tokens, size_t count,
                            size_t position, size_t *vocab) {
    (void)model, (void)tokens, (void)count, (void)position, (void)vocab;
    return NULL;
}

/* The rest is the protocol (spec/protocol.md), and needs no change. */

enum { MAX_LINE = 1 << 24, MAX_PATH = 4096 };

/* Finds a key's value. Inside a string every quote is escaped, so `"key":` cannot occur there. */
static const char *value_of(const char *line, const char *key) {
    char pattern[32];
    snprintf(pattern, sizeof pattern, "\"%s\":", key);
    const char *found = strstr(line, pattern);
    return found ? found + strlen(pattern) + strspn(found + strlen(pattern), " ") : "";
}

/* Copies a string's value. The runner escapes only quotes, backslashes and control characters. */
static void string_of(const char *line, const char *key, char out[MAX_PATH]) {
    const char *c = value_of(line, key);
    size_t length = 0;
    if (*c++ == '"') {
        for (; *c && *c != '"' && length + 1 < MAX_PATH; c++) {
            out[length++] = *c == '\\' && c[1] ? *++c : *c;
        }
    }
    out[length] = '\0';
}

static void write_u32(FILE *out, uint32_t value) {
    for (int shift = 0; shift < 32; shift += 8) fputc((int)(value >> shift & 0xFF), out);
}

static void write_logits(FILE *out, size_t position, const float *logits, size_t vocab) {
    char name[40];
    write_u32(out, (uint32_t)snprintf(name, sizeof name, "p%zu.logits", position));
    fputs(name, out);
    write_u32(out, (uint32_t)vocab);
    for (size_t i = 0; i < vocab; i++) {
        uint32_t bits;
        memcpy(&bits, &logits[i], sizeof bits);
        write_u32(out, bits);
    }
}

/* Returns the rest of the reply. */
static const char *answer_forward(const char *line) {
    static uint32_t tokens[MAX_LINE / 2];
    char model[MAX_PATH], path[MAX_PATH];
    string_of(line, "model", model);
    string_of(line, "out", path);
    FILE *out = fopen(path, "wb");
    if (!out) return "\"status\":\"error\",\"message\":\"cannot create the out file\"";

    const char *reply = "\"status\":\"ok\"";
    size_t position = 0, count = 0, vocab = 0;
    int depth = 0;
    for (const char *c = value_of(line, "chunks"); *c; c++) {
        if (*c >= '0' && *c <= '9') {
            char *end;
            tokens[count++] = (uint32_t)strtoul(c, &end, 10);
            c = end - 1;
        } else if (*c == '[') {
            depth++;
        } else if (*c == ']' && --depth == 0) {
            break;
        } else if (*c == ']') {
            const float *logits = forward(model, tokens, count, position, &vocab);
            if (!logits) {
                reply = "\"status\":\"unsupported\",\"message\":\"forward() declined the model\"";
                break;
            }
            position += count;
            count = 0;
            write_logits(out, position - 1, logits, vocab);
        }
    }
    return fclose(out) ? "\"status\":\"error\",\"message\":\"cannot write the out file\"" : reply;
}

int main(void) {
    static char line[MAX_LINE];
    while (fgets(line, sizeof line, stdin)) {
        char type[MAX_PATH];
        string_of(line, "type", type);
        const char *reply = "\"status\":\"unsupported\",\"message\":\"unknown request\"";
        if (strcmp(type, "hello") == 0) {
            reply = "\"status\":\"ok\",\"protocol\":1,\"name\":\"" NAME "\","
                    "\"precision\":\"" PRECISION "\",\"capabilities\":[\"forward\"]";
        } else if (strcmp(type, "forward") == 0) {
            reply = answer_forward(line);
        }
        printf("{\"id\":%lld,%s}\n", strtoll(value_of(line, "id"), NULL, 10), reply);
        fflush(stdout);
    }
    return 0;
}
