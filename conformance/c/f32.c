#include "f32.h"

#include <float.h>

_Static_assert(FLT_EVAL_METHOD == 0, "§1.5: floats must not be kept in a wider type");

#if defined(__x86_64__)
#include <xmmintrin.h>

static void set_flush_mode(void) { _mm_setcsr(_mm_getcsr() | 1u << 15 | 1u << 6); }
#elif defined(__aarch64__)
static void set_flush_mode(void) {
    uint64_t fpcr;
    __asm__ volatile("mrs %0, fpcr" : "=r"(fpcr));
    __asm__ volatile("msr fpcr, %0" : : "r"(fpcr | 1u << 24) : "memory");
}
#else
#error "this decoder knows the flush registers of x86-64 and aarch64 only"
#endif

/* The operands of both tests are volatile, so that the hardware answers and not the compiler. */

bool flush_subnormals(void) {
    set_flush_mode();
    volatile float least_normal = from_bits(0x00800000), half = from_bits(0x3F000000);
    volatile float least_subnormal = from_bits(0x00000001), zero = from_bits(0x00000000);
    volatile float product = least_normal * half, total = least_subnormal + zero;
    return to_bits(product) == 0 && to_bits(total) == 0;
}

bool build_fuses_multiply_add(void) {
    volatile float a = from_bits(0x3F800800), c = from_bits(0xBF801000);
    return to_bits((a * a) + c) != 0;
}
