#include "CParsingWeights.h"

static const unsigned char bytes[] = {
#embed "../../Data/parsing-weights.txt"
};

const unsigned char *parsing_weights_bytes(void) { return bytes; }
size_t parsing_weights_size(void) { return sizeof bytes; }
