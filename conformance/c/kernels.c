#include "kernels.h"

#include "pinned.h"

static float widen_stored(Bf16 x) { return sb_widen((uint16_t)(x.high << 8 | x.low)); }

/* §4 */
void widen_all(float *out, const Bf16 *x, size_t n) {
    for (size_t i = 0; i < n; i++) out[i] = widen_stored(x[i]);
}

/* §5.1 */
float dot(const float *a, const float *b, size_t n) {
    float acc = 0.0f;
    for (size_t i = 0; i < n; i++) acc = acc + (a[i] * b[i]);
    return acc;
}

/* §5.2, and §9.1 for the bias. Having none is not adding zeros: that would turn -0 into +0. */
void matvec(float *out, const Bf16 *w, const float *x, const float *bias, size_t rows,
            size_t columns) {
    for (size_t r = 0; r < rows; r++) {
        const Bf16 *row = w + r * columns;
        float acc = 0.0f;
        for (size_t i = 0; i < columns; i++) acc = acc + (widen_stored(row[i]) * x[i]);
        out[r] = bias ? acc + bias[r] : acc;
    }
}

/* §5.3 */
float sum(const float *x, size_t n) {
    float acc = 0.0f;
    for (size_t i = 0; i < n; i++) acc = acc + x[i];
    return acc;
}

/* §7.1 */
void rope_frequencies(float *inv_freq, size_t head_dim, float theta) {
    for (size_t i = 0; i < head_dim / 2; i++) inv_freq[i] = sb_inv_freq(i, head_dim, theta);
}

/* §7.3 */
void rope_table(float *table, const float *inv_freq, size_t head_dim, size_t position) {
    size_t half = head_dim / 2;
    for (size_t i = 0; i < half; i++) {
        float angle = (float)position * inv_freq[i];
        table[i] = sb_cos(angle);
        table[i + half] = sb_sin(angle);
    }
}

/* §7.4 */
void rope_rotate(float *out, const float *x, size_t n, const float *table, size_t head_dim) {
    size_t half = head_dim / 2;
    for (size_t head = 0; head < n; head += head_dim) {
        for (size_t i = 0; i < half; i++) {
            float a = x[head + i], b = x[head + i + half];
            float cosine = table[i], sine = table[i + half];
            out[head + i] = (a * cosine) + ((-b) * sine);
            out[head + i + half] = (b * cosine) + (a * sine);
        }
    }
}

/* §8. The sum of the squares is the dot of x with itself, operation for operation. */
void rmsnorm(float *out, const float *x, const float *gain, size_t n, float eps) {
    float inv = sb_rsqrt((dot(x, x, n) / (float)n) + eps);
    for (size_t i = 0; i < n; i++) out[i] = (x[i] * inv) * gain[i];
}

/* §9.2 */
void attention_scores(float *scores, const float *q, HeadRows keys) {
    float scale = sb_rsqrt((float)keys.head_dim);
    for (size_t j = 0; j < keys.count; j++)
        scores[j] = dot(q, keys.first + j * keys.stride, keys.head_dim) * scale;
}

/* §9.3. A NaN score reaches every weight through the sum, whichever `max` is found. */
void softmax(float *probs, const float *scores, size_t n) {
    float max = scores[argmax(scores, n)];
    for (size_t j = 0; j < n; j++) probs[j] = sb_exp(scores[j] - max);
    float total = sum(probs, n);
    for (size_t j = 0; j < n; j++) probs[j] = probs[j] / total;
}

/* §9.4 */
void value_mix(float *out, const float *probs, HeadRows values) {
    for (size_t d = 0; d < values.head_dim; d++) {
        float acc = 0.0f;
        for (size_t j = 0; j < values.count; j++)
            acc = acc + (probs[j] * values.first[j * values.stride + d]);
        out[d] = acc;
    }
}

/* The residuals of §9.5 and §10. */
void add(float *out, const float *a, const float *b, size_t n) {
    for (size_t i = 0; i < n; i++) out[i] = a[i] + b[i];
}

/* §10 */
void swiglu(float *out, const float *gate, const float *up, size_t n) {
    for (size_t i = 0; i < n; i++) out[i] = sb_silu(gate[i]) * up[i];
}

/* §11.2 */
size_t argmax(const float *x, size_t n) {
    size_t best = 0;
    for (size_t i = 1; i < n; i++) {
        if (x[i] > x[best]) best = i;
    }
    return best;
}
