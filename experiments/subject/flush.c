/* Prints what the hardware's flush mode gives at the boundary, and for a NaN. */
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
    printf("\"invalid\":\"%08X\"}\n", to_bits(load(0x7F800000) * load(0)));
    return 0;
}
