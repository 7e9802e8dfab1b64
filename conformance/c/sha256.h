/* SHA-256 (FIPS 180-4). */
#ifndef SHA256_H
#define SHA256_H

#include "bytes.h"

typedef struct {
    uint8_t bytes[32];
} Digest;

typedef struct {
    uint32_t state[8];
    uint8_t block[64];
    uint64_t length;
} Sha256;

Sha256 sha256_start(void);
void sha256_add(Sha256 *hash, const uint8_t *data, size_t size);
void sha256_add_u32(Sha256 *hash, uint32_t value); /* little-endian */
Digest sha256_finish(Sha256 *hash);
Digest sha256_of(Bytes bytes);

#endif
