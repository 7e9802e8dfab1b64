/* Connects a decoder to samebits. Fill in `forward`, then run:
 *
 *     cc -std=c11 -O2 -ffp-contract=off adapter.c -lm -o adapter
 *     samebits check -- ./adapter
 */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define NAME "my decoder"
#define PRECISION "fp32" /* or tf32, fp16, bf16: the narrowest type that activations pass through */
#define KV_CACHE 1       /* if 0, `forward` always gets the whole sequence so far, at position 0 */

/* Optional: the stages that `forward` passes to `record` (spec/dump.md), such as "embed ln1". Each
 * one narrows down where a fault lies. */
#define STAGES ""
/* Optional: the ops that `op` computes (spec/protocol.md), such as "exp dot". */
#define OPS ""

typedef struct {
    float *at;
    size_t count;
} Floats;

/* Shows the runner one stage. `layer` is -1 for embed and final_norm. It does nothing unless the
 * runner has asked for that stage, so call it from your pass without a test. */
void record(size_t position, int layer, const char *stage, const float *values, size_t count);
/* The arguments of the current op. The floats are a copy, which you may overwrite and return. */
Floats floats(const char *name);
size_t integer(const char *name);
/* Room for a result. Like the arguments, it lasts until the reply is sent. */
Floats new_floats(size_t count);

/* Feeds `count` tokens, the first at `position`; position 0 starts a new sequence. Returns the
 * logits of the last token and sets `*vocab` to their number, or returns NULL to decline the model.
 *
 * `model` is a folder as Hugging Face saves them, of any family, so decline what you do not
 * implement. Requests for one model come together, so keep the last one loaded. Keep the KV cache
 * from one call to the next. Log to stderr, never to stdout. */
static const float *forward(const char *model, const uint32_t *tokens, size_t count,
                            size_t position, size_t *vocab) {
    (void)model, (void)tokens, (void)count, (void)position, (void)vocab;
    return NULL;
}

/* Computes one of OPS with your own kernel, or returns no floats to decline it. For example:
 *
 *     if (strcmp(name, "exp") == 0) {
 *         Floats x = floats("x");
 *         for (size_t i = 0; i < x.count; i++) x.at[i] = sb_exp(x.at[i]);
 *         return x;
 *     }
 *
 * `samebits adapter header > samebits.h` gives you sb_exp and the other pinned functions. */
static Floats op(const char *name) {
    (void)name;
    return (Floats){NULL, 0};
}

/* The rest is the protocol (spec/protocol.md), and needs no change. */

enum { MAX_LINE = 1 << 24, MAX_PATH = 4096 };

static char line[MAX_LINE]; /* the current request */
static FILE *dump;          /* where its records go */
static size_t fed;          /* how many of its tokens have their records already */

/* Finds a key's value. Inside a string every quote is escaped, so `"key":` cannot occur there. */
static const char *value_of(const char *key) {
    char pattern[32];
    snprintf(pattern, sizeof pattern, "\"%s\":", key);
    const char *found = strstr(line, pattern);
    return found ? found + strlen(pattern) + strspn(found + strlen(pattern), " ") : "";
}

/* Copies a string's value. The runner escapes only quotes, backslashes and control characters. */
static void string_of(const char *key, char out[MAX_PATH]) {
    const char *c = value_of(key);
    size_t length = 0;
    if (*c++ == '"') {
        for (; *c && *c != '"' && length + 1 < MAX_PATH; c++) {
            out[length++] = *c == '\\' && c[1] ? *++c : *c;
        }
    }
    out[length] = '\0';
}

static void begin_reply(const char *status, const char *message) {
    printf("{\"id\":%lld,\"status\":\"%s\"", strtoll(value_of("id"), NULL, 10), status);
    if (message) printf(",\"message\":\"%s\"", message);
}

static int is_wanted(const char *stage) {
    const char *stages = value_of("stages");
    size_t length = strlen(stage);
    for (const char *c = stages; *c && *c != ']'; c++) {
        if (*c == '"' && strncmp(c + 1, stage, length) == 0 && c[length + 1] == '"') return 1;
    }
    return 0;
}

static void write_u32(uint32_t value) {
    for (int shift = 0; shift < 32; shift += 8) fputc((int)(value >> shift & 0xFF), dump);
}

static uint32_t bits_of(float value) {
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

static void write_record(size_t position, int layer, const char *stage, const float *values,
                         size_t count) {
    char name[120];
    if (layer < 0) snprintf(name, sizeof name, "p%zu.%.60s", position, stage);
    else snprintf(name, sizeof name, "p%zu.L%d.%.60s", position, layer, stage);
    write_u32((uint32_t)strlen(name));
    fputs(name, dump);
    write_u32((uint32_t)count);
    for (size_t i = 0; i < count; i++) write_u32(bits_of(values[i]));
}

void record(size_t position, int layer, const char *stage, const float *values, size_t count) {
    /* The logits are written from what `forward` returns. */
    if (dump && position >= fed && strcmp(stage, "logits") != 0 && is_wanted(stage))
        write_record(position, layer, stage, values, count);
}

static void answer_forward(void) {
    static uint32_t tokens[MAX_LINE / 2];
    char model[MAX_PATH], path[MAX_PATH];
    string_of("model", model);
    string_of("out", path);
    dump = fopen(path, "wb");
    size_t length = 0, vocab = 0;
    int depth = 0, is_declined = 0, wants_every_logit = is_wanted("logits");
    for (const char *c = value_of("chunks"); dump && *c; c++) {
        if (*c >= '0' && *c <= '9') {
            char *end;
            tokens[length++] = (uint32_t)strtoul(c, &end, 10);
            c = end - 1;
        } else if (*c == '[') {
            depth++;
        } else if (*c == ']' && --depth == 0) {
            break;
        }
        if (length > fed && (*c == ']' || wants_every_logit)) {
            size_t first = KV_CACHE ? fed : 0;
            const float *logits = forward(model, tokens + first, length - first, first, &vocab);
            is_declined = !logits;
            if (is_declined) break;
            fed = length;
            write_record(length - 1, -1, "logits", logits, vocab);
        }
    }
    if (!dump || fclose(dump)) begin_reply("error", "cannot write the out file");
    else if (is_declined) begin_reply("unsupported", "forward() declined the model");
    else begin_reply("ok", NULL);
    dump = NULL;
    fed = 0;
}

static size_t floats_in_use;

Floats new_floats(size_t count) {
    static float pool[MAX_LINE / 4];
    if (count > sizeof pool / sizeof *pool - floats_in_use) {
        fprintf(stderr, "new_floats: no room for %zu more\n", count);
        exit(1);
    }
    floats_in_use += count;
    return (Floats){pool + floats_in_use - count, count};
}

/* An argument that the request lacks has no floats. */
Floats floats(const char *name) {
    Floats all = new_floats(0);
    const char *c = value_of(name);
    while (*(c += strcspn(c, "\"]")) == '"') {
        char *end;
        uint32_t bits = (uint32_t)strtoul(c + 1, &end, 16);
        memcpy(new_floats(1).at, &bits, sizeof bits);
        all.count++;
        c = end + (*end == '"');
    }
    return all;
}

size_t integer(const char *name) { return (size_t)strtoull(value_of(name), NULL, 10); }

static void answer_op(void) {
    char name[MAX_PATH];
    string_of("op", name);
    floats_in_use = 0;
    Floats out = op(name);
    if (out.count == 0) {
        begin_reply("unsupported", "op() declined it");
        return;
    }
    begin_reply("ok", NULL);
    fputs(",\"out\":[", stdout);
    for (size_t i = 0; i < out.count; i++)
        printf("%s\"%08lX\"", i ? "," : "", (unsigned long)bits_of(out.at[i]));
    putchar(']');
}

static void print_list(const char *key, const char *words) {
    printf(",\"%s\":[", key);
    for (const char *comma = ""; *(words += strspn(words, " ,")); comma = ",") {
        size_t length = strcspn(words, " ,");
        printf("%s\"%.*s\"", comma, (int)length, words);
        words += length;
    }
    putchar(']');
}

int main(void) {
    while (fgets(line, sizeof line, stdin)) {
        char type[MAX_PATH];
        string_of("type", type);
        if (strcmp(type, "hello") == 0) {
            begin_reply("ok", NULL);
            fputs(",\"protocol\":1,\"name\":\"" NAME "\",\"precision\":\"" PRECISION "\"", stdout);
            printf(",\"kv_cache\":%s", KV_CACHE ? "true" : "false");
            print_list("capabilities", "forward all-models");
            print_list("stages", STAGES);
            print_list("ops", OPS);
        } else if (strcmp(type, "forward") == 0) {
            answer_forward();
        } else if (strcmp(type, "op") == 0) {
            answer_op();
        } else {
            begin_reply("unsupported", "unknown request");
        }
        puts("}");
        fflush(stdout);
    }
    return 0;
}
