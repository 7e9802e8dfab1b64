/* Prints what the hardware's flush mode gives at the boundary, and for NaNs. */
#include <stdio.h>

#include "../../conformance/c/f32.h"

/* Through a volatile, so that the hardware answers and not the compiler. */
static float load(uint32_t bits) {
    volatile float value = from_bits(bits);
    return value;
}

int main(void) {
    if (!flush_subnormals()) return 1;
    printf("{\"rounds_up\":\"%08X\",", to_bits(load(0x3F7FFFFE) * load(0x00800001)));
    printf("\"stays_below\":\"%08X\",", to_bits(load(0x3F7FFFFF) * load(0x00800000)));
    printf("\"invalid\":\"%08X\",", to_bits(load(0x7F800000) * load(0)));
    printf("\"two_nans\":\"%08X\"}\n", to_bits(load(0xFFC00001) + load(0x7F800002)));
    return 0;
}
