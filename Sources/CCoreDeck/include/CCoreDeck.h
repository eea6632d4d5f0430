#include <stddef.h>

/// The bytes of Data/core.csv.
const unsigned char *core_deck_bytes(void);
size_t core_deck_size(void);
