/* Floats as bits, and the floating-point environment (chapter 1). */
#ifndef F32_H
#define F32_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#define POSITIVE_INFINITY 0x7F800000u
#define NEGATIVE_INFINITY 0xFF800000u
#define CANONICAL_NAN 0x7FC00000u /* §X2 */

static inline float from_bits(uint32_t bits) {
    float x;
    memcpy(&x, &bits, sizeof x);
    return x;
}

static inline uint32_t to_bits(float x) {
    uint32_t bits;
    memcpy(&bits, &x, sizeof bits);
    return bits;
}

/* By bits, and through a volatile, so that -ffast-math cannot assume the answer. */
static inline bool is_nan(float x) {
    volatile uint32_t bits = to_bits(x);
    return (bits & 0x7FFFFFFF) > POSITIVE_INFINITY;
}

/* §4 */
static inline float widen(uint16_t bf16) { return from_bits((uint32_t)bf16 << 16); }

/* §1.3: sets the hardware's flush mode on this thread, and returns whether the self-test passes. */
bool flush_subnormals(void);

/* §1.4: whether this build fuses a product into a sum. */
bool build_fuses_multiply_add(void);

#endif
