#include "engine/othello/evaluation/weights.hpp"

#if defined(_WIN32)
#define PARLOUR_ENTER_SECTION ".section .rdata"
#define PARLOUR_LEAVE_SECTION ".text"
#elif defined(__APPLE__)
#define PARLOUR_ENTER_SECTION ".pushsection __TEXT,__const"
#define PARLOUR_LEAVE_SECTION ".popsection"
#else
#define PARLOUR_ENTER_SECTION ".pushsection .rodata"
#define PARLOUR_LEAVE_SECTION ".popsection"
#endif

asm(PARLOUR_ENTER_SECTION
    "\n"
    ".balign 64\n"
    "parlour_othello_weights:\n"
    ".incbin \"" WEIGHTS_FILE
    "\"\n"
    ".ascii \"" WEIGHTS_HASH "\"\n" PARLOUR_LEAVE_SECTION "\n");

namespace parlour::othello {

static_assert(sizeof(Weights) == WEIGHTS_SIZE, "the weights file does not fit these patterns");

extern const Weights embedded_weights asm("parlour_othello_weights");

const Weights& trained_weights() { return embedded_weights; }

}  // namespace parlour::othello
