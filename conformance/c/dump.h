/* The stages, and the file that records them (dump.md). */
#ifndef DUMP_H
#define DUMP_H

#include <stdint.h>
#include <stdio.h>

typedef enum {
    EMBED,
    /* From here to RESID_MLP, once for each layer. */
    LN1,
    Q_PROJ,
    K_PROJ,
    V_PROJ,
    Q_ROPE,
    K_ROPE,
    SCORES,
    PROBS,
    ATTN_OUT,
    O_PROJ,
    RESID_ATTN,
    LN2,
    GATE_PROJ,
    UP_PROJ,
    MLP_ACT,
    DOWN_PROJ,
    RESID_MLP,
    FINAL_NORM,
    LOGITS,
    STAGE_COUNT
} Stage;

extern const char *const STAGE_NAMES[STAGE_COUNT];

typedef uint32_t StageSet;
#define ONLY(stage) ((StageSet)1 << (stage))
#define OPTIONAL_STAGES (ONLY(Q_ROPE) | ONLY(K_ROPE) | ONLY(SCORES) | ONLY(PROBS))
#define CIS2_STAGES ((ONLY(STAGE_COUNT) - 1) & ~OPTIONAL_STAGES)

typedef struct {
    FILE *file;
    StageSet stages; /* the ones to write */
} Dump;

#define NO_DUMP ((Dump){NULL, 0})

/* `mode` is fopen's. */
Dump dump_open(const char *path, const char *mode, StageSet stages);
/* Does nothing for a stage outside the dump's set. Errors show in `dump_close`. */
void dump_write(Dump dump, size_t position, size_t layer, Stage stage, const float *values,
                size_t count);
void dump_close(Dump dump);

#endif
