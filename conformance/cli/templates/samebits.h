/* The functions that CIS-2 pins, for a decoder in C or C++, from `samebits adapter header`.
 *
 *     sb_exp  sb_ln  sb_sin  sb_cos  sb_rsqrt  sb_silu  sb_inv_freq  sb_widen
 *
 * They give the spec's bits if you build with -ffp-contract=off and without -ffast-math, and call
 * sb_flush_subnormals() on each thread first. Link with -lm. The § signs cite samebits's spec.
 */
#ifndef SAMEBITS_H
#define SAMEBITS_H

#include <float.h>
#include <math.h> /* only sqrt, floor and round, which are exact */
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#if FLT_EVAL_METHOD != 0 && FLT_EVAL_METHOD != 16
#error "§1.5: floats must not be kept in a wider type"
#endif

#define SB_POSITIVE_INFINITY 0x7F800000u
#define SB_NEGATIVE_INFINITY 0xFF800000u
#define SB_CANONICAL_NAN 0x7FC00000u /* §X2 */

static inline float sb_from_bits(uint32_t bits) {
    float x;
    memcpy(&x, &bits, sizeof x);
    return x;
}

static inline uint32_t sb_to_bits(float x) {
    uint32_t bits;
    memcpy(&bits, &x, sizeof bits);
    return bits;
}

/* By bits, and through a volatile, so that -ffast-math cannot assume the answer. */
static inline bool sb_is_nan(float x) {
    volatile uint32_t bits = sb_to_bits(x);
    return (bits & 0x7FFFFFFF) > SB_POSITIVE_INFINITY;
}

/* §4 */
static inline float sb_widen(uint16_t bf16) { return sb_from_bits((uint32_t)bf16 << 16); }

/* The operands of the next two tests are volatile, so that the hardware answers and not the
 * compiler. */

/* §1.3: sets the flush mode of x86-64 or aarch64 on this thread, and returns whether it holds. */
static inline bool sb_flush_subnormals(void) {
#if defined(__x86_64__)
    __builtin_ia32_ldmxcsr(__builtin_ia32_stmxcsr() | 1u << 15 | 1u << 6);
#elif defined(__aarch64__)
    uint64_t fpcr;
    __asm__ volatile("mrs %0, fpcr" : "=r"(fpcr));
    __asm__ volatile("msr fpcr, %0" : : "r"(fpcr | 1u << 24) : "memory");
#endif
    volatile float least_normal = sb_from_bits(0x00800000), half = sb_from_bits(0x3F000000);
    volatile float least_subnormal = sb_from_bits(0x00000001), zero = sb_from_bits(0x00000000);
    volatile float product = least_normal * half, total = least_subnormal + zero;
    return sb_to_bits(product) == 0 && sb_to_bits(total) == 0;
}

/* §1.4: whether this build fuses a product into a sum, which it must not. */
static inline bool sb_build_fuses_multiply_add(void) {
    volatile float a = sb_from_bits(0x3F800800), c = sb_from_bits(0xBF801000);
    return sb_to_bits((a * a) + c) != 0;
}

static const uint32_t SB_LOG2E = 0x3FB8AA3B, SB_C1 = 0x3F318000, SB_C2 = 0xB95E8083;
static const uint32_t SB_EXP_P[] = {0x39506967, 0x3AB743CE, 0x3C088908,
                                    0x3D2AA9C1, 0x3E2AAAAA, 0x3F000000};
static const uint64_t SB_H = 0x3FF921FB54442D18;
static const uint32_t SB_S0 = 0xBE2AAAA3, SB_S1 = 0x3C08839E, SB_S2 = 0xB94CA1F9;
static const uint32_t SB_K0 = 0x3D2AAAA5, SB_K1 = 0xBAB6061A, SB_K2 = 0x37CCF5CE;
static const uint32_t SB_SQRTHF = 0x3F3504F3, SB_Q1 = 0xB95E8083, SB_Q2 = 0x3F318000;
static const uint32_t SB_LOG_P[] = {0x3D9021BB, 0xBDEBD1B8, 0x3DEF251B, 0xBDFE5D4F, 0x3E11E9BF,
                                    0xBE2AAE50, 0x3E4CCEAD, 0xBE7FFFFC, 0x3EAAAAAA};

/* §6 */
static inline float sb_horner(const uint32_t *coefficients, size_t count, float x) {
    float p = sb_from_bits(coefficients[0]);
    for (size_t i = 1; i < count; i++) p = (p * x) + sb_from_bits(coefficients[i]);
    return p;
}

static inline int sb_exponent_field(float x) { return (int)(sb_to_bits(x) >> 23 & 0xFF); }

static inline float sb_with_exponent_field(float x, int field) {
    return sb_from_bits((sb_to_bits(x) & 0x807FFFFF) | (uint32_t)field << 23);
}

/* §6.1 */
static inline float sb_rsqrt(float x) { return 1.0f / sqrtf(x); }

/* §6.2 */
static inline float sb_exp(float x) {
    if (sb_is_nan(x)) return x;
    if (x > 88.0f) return sb_from_bits(SB_POSITIVE_INFINITY);
    if (x < -88.0f) return 0.0f;

    float k = floorf((x * sb_from_bits(SB_LOG2E)) + 0.5f);
    float r = (x - (k * sb_from_bits(SB_C1))) - (k * sb_from_bits(SB_C2));
    float y = ((sb_horner(SB_EXP_P, 6, r) * (r * r)) + r) + 1.0f;

    int field = sb_exponent_field(y) + (int)k;
    if (field <= 0) return 0.0f;
    if (field >= 255) return sb_from_bits(SB_POSITIVE_INFINITY);
    return sb_with_exponent_field(y, field);
}

/* §6.3, §X8. Each quarter turn moves one place on in sin, cos, -sin, -cos. */
static inline float sb_sin_after(float x, double quarter_turns) {
    if (sb_exponent_field(x) == 255) return sb_from_bits(SB_CANONICAL_NAN);

    double h;
    memcpy(&h, &SB_H, sizeof h);
    double k = round((double)x / h);
    float r = (float)((double)x - (k * h));

    const uint32_t sines[] = {SB_S2, SB_S1, SB_S0}, cosines[] = {SB_K2, SB_K1, SB_K0};
    float r2 = r * r;
    float s = r + (sb_horner(sines, 3, r2) * (r2 * r));
    float c = (1.0f - (0.5f * r2)) + (sb_horner(cosines, 3, r2) * (r2 * r2));

    double quadrant = (k - (4.0 * floor(k / 4.0))) + quarter_turns;
    if (quadrant == 0.0 || quadrant == 4.0) return s;
    if (quadrant == 1.0) return c;
    return quadrant == 2.0 ? -s : -c;
}

static inline float sb_sin(float x) { return sb_sin_after(x, 0.0); }
static inline float sb_cos(float x) { return sb_sin_after(x, 1.0); }

/* §6.4 */
static inline float sb_silu(float x) { return x / (1.0f + sb_exp(-x)); }

/* §6.5, §X8 */
static inline float sb_ln(float x) {
    if (sb_exponent_field(x) == 0) return sb_from_bits(SB_NEGATIVE_INFINITY);
    if (sb_is_nan(x) || x < 0.0f) return sb_from_bits(SB_CANONICAL_NAN);
    if (sb_to_bits(x) == SB_POSITIVE_INFINITY) return x;

    int e = sb_exponent_field(x) - 126;
    float m = sb_with_exponent_field(x, 126);
    if (m < sb_from_bits(SB_SQRTHF)) {
        e = e - 1;
        m = (m + m) - 1.0f;
    } else {
        m = m - 1.0f;
    }
    float z = m * m;
    float p = sb_horner(SB_LOG_P, 9, m);
    float y = (((p * m) * z) + ((float)e * sb_from_bits(SB_Q1))) - (0.5f * z);
    return (m + y) + ((float)e * sb_from_bits(SB_Q2));
}

/* §7.1: the frequency of RoPE's pair `i`. */
static inline float sb_inv_freq(size_t i, size_t head_dim, float theta) {
    return sb_exp(-(((float)(2 * i) / (float)head_dim) * sb_ln(theta)));
}

#endif
