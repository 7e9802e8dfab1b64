/* The C decoder behind the adapter template. scripts/check-c has the template's two functions call
 * these, and links this file in place of dump.c. */
#include "../fail.h"
#include "../forward.h"
#include "../pinned.h"

typedef struct {
    float *at;
    size_t count;
} Floats;

void record(size_t position, int layer, const char *stage, const float *values, size_t count);
Floats floats(const char *name);
size_t integer(const char *name);
Floats new_floats(size_t count);

void dump_write(Dump dump, size_t position, size_t layer, Stage stage, const float *values,
                size_t count) {
    static const char *const names[STAGE_COUNT] = {
        "embed",   "ln1",     "q_proj",    "k_proj",    "v_proj",     "q_rope", "k_rope",
        "scores",  "probs",   "attn_out",  "o_proj",    "resid_attn", "ln2",    "gate_proj",
        "up_proj", "mlp_act", "down_proj", "resid_mlp", "final_norm", "logits",
    };
    (void)dump;
    bool is_in_layer = stage >= LN1 && stage <= RESID_MLP;
    record(position, is_in_layer ? (int)layer : -1, names[stage], values, count);
}

static Sequence *sequence;

static void begin(void *folder) {
    static Arena arena;
    arena_clear(&arena);
    const Model *model = model_load(&arena, *(const char **)folder);
    sequence = sequence_new(&arena, model, model->config.context);
}

const float *my_forward(const char *folder, const uint32_t *tokens, size_t count, size_t position,
                        size_t *vocab) {
    static Failure failure;
    sb_flush_subnormals();
    if (position == 0 && !attempt(begin, &folder, &failure)) return NULL;
    for (size_t i = 0; i < count; i++) forward(sequence, tokens[i], true, (Dump){NULL, ~0u});
    *vocab = sequence->model->config.vocab;
    return sequence->stage[LOGITS];
}

static Floats each(float (*function)(float)) {
    Floats x = floats("x");
    for (size_t i = 0; i < x.count; i++) x.at[i] = function(x.at[i]);
    return x;
}

Floats my_op(const char *name) {
    sb_flush_subnormals();
    if (strcmp(name, "exp") == 0) return each(sb_exp);
    if (strcmp(name, "ln") == 0) return each(sb_ln);
    if (strcmp(name, "sin") == 0) return each(sb_sin);
    if (strcmp(name, "cos") == 0) return each(cosf); /* the fault that must be found */
    if (strcmp(name, "dot") == 0) {
        Floats a = floats("a"), b = floats("b"), out = new_floats(1);
        out.at[0] = dot(a.at, b.at, a.count);
        return out;
    }
    Floats theta = floats("theta"), out = new_floats(integer("head_dim") / 2);
    for (size_t i = 0; i < out.count; i++) out.at[i] = sb_inv_freq(i, 2 * out.count, theta.at[0]);
    return out;
}
