/* Prints what the hardware's flush mode gives at the boundary, and for a NaN. */
#include <stdio.h>

#include "../../conformance/cli/templates/samebits.h"

/* Through a volatile, so that the hardware answers and not the compiler. */
static float load(uint32_t bits) {
    volatile float value = sb_from_bits(bits);
    return value;
}

int main(void) {
    if (!sb_flush_subnormals()) return 1;
    printf("{\"rounds_up\":\"%08X\",", sb_to_bits(load(0x3F7FFFFE) * load(0x00800001)));
    printf("\"stays_below\":\"%08X\",", sb_to_bits(load(0x3F7FFFFF) * load(0x00800000)));
    printf("\"invalid\":\"%08X\"}\n", sb_to_bits(load(0x7F800000) * load(0)));
    return 0;
}
