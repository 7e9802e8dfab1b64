/* A model, loaded and checked (chapter 2). Vectors are widened; matrices stay in the file's bytes.
 */
#ifndef MODEL_H
#define MODEL_H

#include "config.h"
#include "kernels.h"

typedef struct {
    const float *input_gain, *post_attention_gain;
    const Bf16 *q, *k, *v, *o, *gate, *up, *down;
    const float *q_bias, *k_bias, *v_bias; /* NULL if the model has none */
} Layer;

typedef struct {
    Config config;
    const Bf16 *embeddings, *head;
    const Layer *layers;
    const float *final_gain;
    const float *inv_freq;
    Bytes weights_file, tokenizer_file, config_file; /* for the witness */
} Model;

const Model *model_load(Arena *arena, const char *folder);

#endif
