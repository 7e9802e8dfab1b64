/* The elementary functions (chapter 6). */
#ifndef MATHS_H
#define MATHS_H

#include "sha256.h"

float spec_rsqrt(float x);
float spec_exp(float x);
float spec_sin(float x);
float spec_cos(float x);
float spec_silu(float x);
float spec_ln(float x);
Digest table_digest(void);

#endif
