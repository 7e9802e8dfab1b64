/* The arithmetic on vectors (chapters 4, 5 and 7 to 11), shared by the ops and the forward pass. */
#ifndef KERNELS_H
#define KERNELS_H

#include <stddef.h>
#include <stdint.h>

/* One bf16 as a file stores it: little-endian, and at any alignment. */
typedef struct {
    uint8_t low, high;
} Bf16;

/* One head's keys or values: `count` rows of `head_dim` floats, which start `stride` apart. */
typedef struct {
    const float *first;
    size_t count, head_dim, stride;
} HeadRows;

void widen_all(float *out, const Bf16 *x, size_t n);
float dot(const float *a, const float *b, size_t n);
float sum(const float *x, size_t n);
void add(float *out, const float *a, const float *b, size_t n);
/* `bias` may be NULL. */
void matvec(float *out, const Bf16 *w, const float *x, const float *bias, size_t rows,
            size_t columns);

void rope_frequencies(float *inv_freq, size_t head_dim, float theta);
/* `table` gets `head_dim` floats: the position's cosines, then its sines. */
void rope_table(float *table, const float *inv_freq, size_t head_dim, size_t position);
/* `x` is `n` floats, a whole number of heads. */
void rope_rotate(float *out, const float *x, size_t n, const float *table, size_t head_dim);

void rmsnorm(float *out, const float *x, const float *gain, size_t n, float eps);
void attention_scores(float *scores, const float *q, HeadRows keys);
void softmax(float *probs, const float *scores, size_t n);
void value_mix(float *out, const float *probs, HeadRows values);
void swiglu(float *out, const float *gate, const float *up, size_t n);
size_t argmax(const float *x, size_t n);

#endif
