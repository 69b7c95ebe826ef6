#include "engine/othello/search/analysis.hpp"

#include "engine/othello/board/portable_kernel.hpp"
#include "engine/othello/search/deepening.hpp"

namespace parlour::othello {

Instructions fastest_instructions() {
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2")) return Instructions::Avx2;
#endif
  return Instructions::Portable;
}

Analysis analyse(const Request& request, Table& table) {
#ifdef __x86_64__
  if (request.size == 8 && request.instructions == Instructions::Avx2) return analyse_with_avx2(request, table);
#endif
  switch (request.size) {
    case 4: return Deepening<PortableKernel<4>>(request, table).run();
    case 6: return Deepening<PortableKernel<6>>(request, table).run();
    case 8: return Deepening<PortableKernel<8>>(request, table).run();
    default: return Deepening<PortableKernel<10>>(request, table).run();
  }
}

}  // namespace parlour::othello
