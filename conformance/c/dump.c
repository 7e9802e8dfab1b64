#include "dump.h"

#include <errno.h>

#include "bytes.h"
#include "fail.h"
#include "pinned.h"

const char *const STAGE_NAMES[STAGE_COUNT] = {
    "embed",   "ln1",     "q_proj",    "k_proj",    "v_proj",     "q_rope", "k_rope",
    "scores",  "probs",   "attn_out",  "o_proj",    "resid_attn", "ln2",    "gate_proj",
    "up_proj", "mlp_act", "down_proj", "resid_mlp", "final_norm", "logits",
};

Dump dump_open(const char *path, const char *mode, StageSet stages) {
    FILE *file = fopen(path, mode);
    if (!file) fail("cannot write to %s: %s", path, strerror(errno));
    return (Dump){file, stages};
}

static void write_u32(FILE *file, uint32_t value) {
    uint8_t bytes[4];
    store_le32(bytes, value);
    fwrite(bytes, 1, sizeof bytes, file);
}

void dump_write(Dump dump, size_t position, size_t layer, Stage stage, const float *values,
                size_t count) {
    if (!(dump.stages & ONLY(stage))) return;
    char name[80];
    if (stage >= LN1 && stage <= RESID_MLP)
        snprintf(name, sizeof name, "p%zu.L%zu.%s", position, layer, STAGE_NAMES[stage]);
    else snprintf(name, sizeof name, "p%zu.%s", position, STAGE_NAMES[stage]);

    write_u32(dump.file, (uint32_t)strlen(name));
    fputs(name, dump.file);
    write_u32(dump.file, (uint32_t)count);
    for (size_t i = 0; i < count; i++) write_u32(dump.file, sb_to_bits(values[i]));
}

void dump_close(Dump dump) {
    bool lost_a_write = ferror(dump.file);
    if (fclose(dump.file) != 0 || lost_a_write) fail("cannot finish the dump: %s", strerror(errno));
}
