#include <stddef.h>

/// The bytes of Data/parsing-weights.txt.
const unsigned char *parsing_weights_bytes(void);
size_t parsing_weights_size(void);
