#include "CCoreDeck.h"

static const unsigned char bytes[] = {
#embed "../../Data/core.csv"
};

const unsigned char *core_deck_bytes(void) { return bytes; }
size_t core_deck_size(void) { return sizeof bytes; }
