#include "system/job.hpp"

#include "system/native.hpp"

namespace parlour {

void give_way_to_window() { native::lower_thread_priority(); }

}  // namespace parlour
