/* Chapters 1, 4 and 6, from the header that `samebits adapter header` prints. */
#include "../cli/templates/samebits.h"
