#include "ops.h"

#include <math.h>

#include "fail.h"
#include "kernels.h"
#include "pinned.h"

/* A reply is at most 16 MiB, and each value takes 11 bytes of it. */
enum { MAX_VALUES = ((16 << 20) - 256) / 11 };

static Floats new_floats(Request r, size_t count) {
    if (count > MAX_VALUES) fail("%zu values would not fit in a reply", count);
    return (Floats){NEW(r.arena, float, count), count};
}

static Floats single(Request r, float value) {
    Floats out = new_floats(r, 1);
    out.at[0] = value;
    return out;
}

static float parse_float(const Json *word, const char *key) {
    bool valid = json_is(word, JSON_STRING) && word->text.size == 8;
    uint32_t bits = 0;
    for (size_t i = 0; valid && i < 8; i++) {
        int digit = hex_digit(word->text.data[i]);
        valid = digit >= 0;
        bits = bits << 4 | (uint32_t)digit;
    }
    if (!valid) fail("each item of %s must be a string of eight hex digits", key);
    return sb_from_bits(bits);
}

static Floats floats_arg(Request r, const char *key) {
    const Json *list = list_arg(r.json, key);
    if (list->count == 0) fail("%s is empty", key);
    Floats x = {NEW(r.arena, float, list->count), 0};
    JSON_EACH(word, list) x.at[x.count++] = parse_float(word, key);
    return x;
}

static const float *exactly(Request r, const char *key, size_t count) {
    Floats x = floats_arg(r, key);
    if (x.count != count) fail("%s has %zu values, and should have %zu", key, x.count, count);
    return x.at;
}

/* How many parts of `size` values make up `x`. */
static size_t parts_of(Floats x, size_t size, const char *key) {
    if (size == 0 || x.count % size != 0)
        fail("%s does not divide into parts of %zu values", key, size);
    return x.count / size;
}

static size_t head_dim_arg(Request r) {
    size_t head_dim = integer_arg(r.json, "head_dim");
    if (head_dim == 0 || head_dim % 2 != 0) fail("head_dim must be even and positive");
    return head_dim;
}

/* §1.3, §1.6 */
static float plus(float a, float b) { return a + b; }
static float minus(float a, float b) { return a - b; }
static float times(float a, float b) { return a * b; }
static float over(float a, float b) { return a / b; }
static float square_root(float x) { return sqrtf(x); }

/* §4 */
static float widen_low_half(float word) { return sb_widen((uint16_t)sb_to_bits(word)); }

static Floats map_unary(Request r, float (*function)(float)) {
    Floats x = floats_arg(r, "x"), out = new_floats(r, x.count);
    for (size_t i = 0; i < x.count; i++) out.at[i] = function(x.at[i]);
    return out;
}

static Floats map_binary(Request r, float (*function)(float, float)) {
    Floats a = floats_arg(r, "a"), out = new_floats(r, a.count);
    const float *b = exactly(r, "b", a.count);
    for (size_t i = 0; i < a.count; i++) out.at[i] = function(a.at[i], b[i]);
    return out;
}

/* §1.4 */
static Floats op_muladd(Request r) {
    Floats a = floats_arg(r, "a"), out = new_floats(r, a.count);
    const float *b = exactly(r, "b", a.count), *c = exactly(r, "c", a.count);
    for (size_t i = 0; i < a.count; i++) out.at[i] = (a.at[i] * b[i]) + c[i];
    return out;
}

/* The table comes already widened, so this is a copy. */
static Floats op_embed(Request r) {
    Floats table = floats_arg(r, "table");
    size_t hidden = integer_arg(r.json, "hidden"), vocab = parts_of(table, hidden, "table");
    const Json *ids = list_arg(r.json, "ids");
    Floats out = new_floats(r, saturating_mul(ids->count, hidden));
    float *row = out.at;
    JSON_EACH(item, ids) {
        size_t id = integer_item(item, "ids");
        if (id >= vocab) refuse("id %zu is outside a table of %zu rows", id, vocab);
        memcpy(row, table.at + id * hidden, hidden * sizeof(float));
        row += hidden;
    }
    return out;
}

static Floats op_dot(Request r) {
    Floats a = floats_arg(r, "a");
    return single(r, dot(a.at, exactly(r, "b", a.count), a.count));
}

static const Bf16 *bf16_arg(Request r, const char *key, size_t count) {
    const float *wide = exactly(r, key, count);
    Bf16 *narrow = NEW(r.arena, Bf16, count);
    for (size_t i = 0; i < count; i++) {
        uint32_t bits = sb_to_bits(wide[i]);
        if (bits & 0xFFFF) fail("%s[%zu] is not a widened bf16", key, i);
        narrow[i] = (Bf16){.low = (uint8_t)(bits >> 16), .high = (uint8_t)(bits >> 24)};
    }
    return narrow;
}

static Floats op_matvec(Request r) {
    size_t rows = integer_arg(r.json, "rows");
    Floats x = floats_arg(r, "x");
    const Bf16 *w = bf16_arg(r, "w", saturating_mul(rows, x.count));
    const float *bias = json_get(r.json, "bias") ? exactly(r, "bias", rows) : NULL;
    Floats out = new_floats(r, rows);
    matvec(out.at, w, x.at, bias, rows, x.count);
    return out;
}

static Floats op_sum(Request r) {
    Floats x = floats_arg(r, "x");
    return single(r, sum(x.at, x.count));
}

static Floats op_inv_freq(Request r) {
    size_t head_dim = head_dim_arg(r);
    Floats out = new_floats(r, head_dim / 2);
    rope_frequencies(out.at, head_dim, *exactly(r, "theta", 1));
    return out;
}

static Floats op_rope_table(Request r) {
    Floats inv_freq = op_inv_freq(r);
    size_t head_dim = 2 * inv_freq.count;
    const Json *positions = list_arg(r.json, "positions");
    Floats out = new_floats(r, saturating_mul(inv_freq.count, 1 + 2 * positions->count));
    memcpy(out.at, inv_freq.at, inv_freq.count * sizeof(float));
    float *table = out.at + inv_freq.count;
    JSON_EACH(position, positions) {
        rope_table(table, inv_freq.at, head_dim, integer_item(position, "positions"));
        table += head_dim;
    }
    return out;
}

static Floats op_rope(Request r) {
    size_t head_dim = head_dim_arg(r);
    Floats x = floats_arg(r, "x");
    Floats out = new_floats(r, parts_of(x, head_dim, "x") * head_dim),
           table = new_floats(r, head_dim);
    rope_table(table.at, op_inv_freq(r).at, head_dim, integer_arg(r.json, "position"));
    rope_rotate(out.at, x.at, x.count, table.at, head_dim);
    return out;
}

static Floats op_rmsnorm(Request r) {
    Floats x = floats_arg(r, "x"), out = new_floats(r, x.count);
    rmsnorm(out.at, x.at, exactly(r, "gain", x.count), x.count, *exactly(r, "eps", 1));
    return out;
}

static Floats op_scores(Request r) {
    Floats q = floats_arg(r, "q"), k = floats_arg(r, "k");
    Floats out = new_floats(r, parts_of(k, q.count, "k"));
    attention_scores(out.at, q.at, (HeadRows){k.at, out.count, q.count, q.count});
    return out;
}

static Floats softmax_of(Request r, Floats scores) {
    Floats out = new_floats(r, scores.count);
    softmax(out.at, scores.at, scores.count);
    return out;
}

static Floats mix_of(Request r, Floats probs) {
    Floats v = floats_arg(r, "v");
    Floats out = new_floats(r, parts_of(v, probs.count, "v"));
    value_mix(out.at, probs.at, (HeadRows){v.at, probs.count, out.count, out.count});
    return out;
}

static Floats op_softmax(Request r) { return softmax_of(r, floats_arg(r, "x")); }
static Floats op_mix(Request r) { return mix_of(r, floats_arg(r, "p")); }
static Floats op_attention(Request r) { return mix_of(r, softmax_of(r, op_scores(r))); }

static Floats op_swiglu(Request r) {
    Floats gate = floats_arg(r, "gate"), out = new_floats(r, gate.count);
    swiglu(out.at, gate.at, exactly(r, "up", gate.count), gate.count);
    return out;
}

/* The index travels as a word of bits, and is only ever copied. */
static Floats op_argmax(Request r) {
    Floats x = floats_arg(r, "x");
    for (size_t i = 0; i < x.count; i++) {
        if (sb_is_nan(x.at[i])) refuse("x[%zu] is NaN", i);
    }
    return single(r, sb_from_bits((uint32_t)argmax(x.at, x.count)));
}

/* Each op has one of the three functions. */
static const struct {
    const char *name;
    float (*unary)(float);
    float (*binary)(float, float);
    Floats (*whole)(Request);
} OPS[] = {
    {"add", .binary = plus},
    {"sub", .binary = minus},
    {"mul", .binary = times},
    {"div", .binary = over},
    {"sqrt", .unary = square_root},
    {"muladd", .whole = op_muladd},
    {"widen", .unary = widen_low_half},
    {"embed", .whole = op_embed},
    {"dot", .whole = op_dot},
    {"matvec", .whole = op_matvec},
    {"sum", .whole = op_sum},
    {"rsqrt", .unary = sb_rsqrt},
    {"exp", .unary = sb_exp},
    {"sin", .unary = sb_sin},
    {"cos", .unary = sb_cos},
    {"silu", .unary = sb_silu},
    {"ln", .unary = sb_ln},
    {"inv_freq", .whole = op_inv_freq},
    {"rope_table", .whole = op_rope_table},
    {"rope", .whole = op_rope},
    {"rmsnorm", .whole = op_rmsnorm},
    {"scores", .whole = op_scores},
    {"softmax", .whole = op_softmax},
    {"mix", .whole = op_mix},
    {"attention", .whole = op_attention},
    {"swiglu", .whole = op_swiglu},
    {"argmax", .whole = op_argmax},
};

const char *op_name(size_t index) { return index < COUNT_OF(OPS) ? OPS[index].name : NULL; }

Floats run_op(Request r) {
    const char *name = string_arg(r.json, "op");
    for (size_t i = 0; i < COUNT_OF(OPS); i++) {
        if (strcmp(name, OPS[i].name) != 0) continue;
        if (OPS[i].unary) return map_unary(r, OPS[i].unary);
        if (OPS[i].binary) return map_binary(r, OPS[i].binary);
        return OPS[i].whole(r);
    }
    decline("there is no op called %s", name);
}
