#include "maths.h"

#include <math.h> /* only sqrt, floor and round, which are exact */

#include "f32.h"

static const uint32_t LOG2E = 0x3FB8AA3B, C1 = 0x3F318000, C2 = 0xB95E8083;
static const uint32_t EXP_P[] = {0x39506967, 0x3AB743CE, 0x3C088908,
                                 0x3D2AA9C1, 0x3E2AAAAA, 0x3F000000};
static const uint64_t H = 0x3FF921FB54442D18;
static const uint32_t S0 = 0xBE2AAAA3, S1 = 0x3C08839E, S2 = 0xB94CA1F9;
static const uint32_t K0 = 0x3D2AAAA5, K1 = 0xBAB6061A, K2 = 0x37CCF5CE;
static const uint32_t SQRTHF = 0x3F3504F3, Q1 = 0xB95E8083, Q2 = 0x3F318000;
static const uint32_t LOG_P[] = {0x3D9021BB, 0xBDEBD1B8, 0x3DEF251B, 0xBDFE5D4F, 0x3E11E9BF,
                                 0xBE2AAE50, 0x3E4CCEAD, 0xBE7FFFFC, 0x3EAAAAAA};

/* §6 */
static float horner(const uint32_t *coefficients, size_t count, float x) {
    float p = from_bits(coefficients[0]);
    for (size_t i = 1; i < count; i++) p = (p * x) + from_bits(coefficients[i]);
    return p;
}

static int exponent_field(float x) { return (int)(to_bits(x) >> 23 & 0xFF); }

static float with_exponent_field(float x, int field) {
    return from_bits((to_bits(x) & 0x807FFFFF) | (uint32_t)field << 23);
}

/* §6.1 */
float spec_rsqrt(float x) { return 1.0f / sqrtf(x); }

/* §6.2 */
float spec_exp(float x) {
    if (is_nan(x)) return x;
    if (x > 88.0f) return from_bits(POSITIVE_INFINITY);
    if (x < -88.0f) return 0.0f;

    float k = floorf((x * from_bits(LOG2E)) + 0.5f);
    float r = (x - (k * from_bits(C1))) - (k * from_bits(C2));
    float y = ((horner(EXP_P, COUNT_OF(EXP_P), r) * (r * r)) + r) + 1.0f;

    int field = exponent_field(y) + (int)k;
    if (field <= 0) return 0.0f;
    if (field >= 255) return from_bits(POSITIVE_INFINITY);
    return with_exponent_field(y, field);
}

typedef struct {
    float sin, cos;
} SinCos;

/* §6.3, §X8 */
static SinCos sin_cos(float x) {
    if (exponent_field(x) == 255)
        return (SinCos){from_bits(CANONICAL_NAN), from_bits(CANONICAL_NAN)};

    double h;
    memcpy(&h, &H, sizeof h);
    double k = round((double)x / h);
    float r = (float)((double)x - (k * h));

    float r2 = r * r;
    float s = r + (horner((uint32_t[]){S2, S1, S0}, 3, r2) * (r2 * r));
    float c = (1.0f - (0.5f * r2)) + (horner((uint32_t[]){K2, K1, K0}, 3, r2) * (r2 * r2));

    double quadrant = k - (4.0 * floor(k / 4.0));
    if (quadrant == 0.0) return (SinCos){s, c};
    if (quadrant == 1.0) return (SinCos){c, -s};
    if (quadrant == 2.0) return (SinCos){-s, -c};
    return (SinCos){-c, s};
}

float spec_sin(float x) { return sin_cos(x).sin; }
float spec_cos(float x) { return sin_cos(x).cos; }

/* §6.4 */
float spec_silu(float x) { return x / (1.0f + spec_exp(-x)); }

/* §6.5, §X8 */
float spec_ln(float x) {
    if (exponent_field(x) == 0) return from_bits(NEGATIVE_INFINITY);
    if (is_nan(x) || x < 0.0f) return from_bits(CANONICAL_NAN);
    if (to_bits(x) == POSITIVE_INFINITY) return x;

    int e = exponent_field(x) - 126;
    float m = with_exponent_field(x, 126);
    if (m < from_bits(SQRTHF)) {
        e = e - 1;
        m = (m + m) - 1.0f;
    } else {
        m = m - 1.0f;
    }
    float z = m * m;
    float p = horner(LOG_P, COUNT_OF(LOG_P), m);
    float y = (((p * m) * z) + ((float)e * from_bits(Q1))) - (0.5f * z);
    return (m + y) + ((float)e * from_bits(Q2));
}

static void hash_words(Sha256 *hash, const uint32_t *words, size_t count) {
    for (size_t i = 0; i < count; i++) sha256_add_u32(hash, words[i]);
}

/* §6.6 */
Digest table_digest(void) {
    Sha256 hash = sha256_start();
    hash_words(&hash, (uint32_t[]){LOG2E, C1, C2}, 3);
    hash_words(&hash, EXP_P, COUNT_OF(EXP_P));
    hash_words(&hash, (uint32_t[]){(uint32_t)H, (uint32_t)(H >> 32)}, 2);
    hash_words(&hash, (uint32_t[]){S0, S1, S2, K0, K1, K2, SQRTHF, Q1, Q2}, 9);
    hash_words(&hash, LOG_P, COUNT_OF(LOG_P));
    return sha256_finish(&hash);
}
