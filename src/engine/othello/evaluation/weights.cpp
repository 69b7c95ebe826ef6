#include "engine/othello/evaluation/weights.hpp"

#ifdef __APPLE__
#define PARLOUR_READ_ONLY_SECTION "__TEXT,__const"
#else
#define PARLOUR_READ_ONLY_SECTION ".rodata"
#endif

asm(".pushsection " PARLOUR_READ_ONLY_SECTION
    "\n"
    ".balign 64\n"
    "parlour_othello_weights:\n"
    ".incbin \"" WEIGHTS_FILE
    "\"\n"
    ".ascii \"" WEIGHTS_HASH
    "\"\n"
    ".popsection\n");

namespace parlour::othello {

static_assert(sizeof(Weights) == WEIGHTS_SIZE, "the weights file does not fit these patterns");

extern const Weights embedded_weights asm("parlour_othello_weights") __attribute__((visibility("hidden")));

const Weights& trained_weights() { return embedded_weights; }

}  // namespace parlour::othello
