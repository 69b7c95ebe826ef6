#include "sturdiness/keeper.hpp"

#include <sys/mman.h>
#include <sys/wait.h>

#include <csignal>
#include <ctime>
#include <iostream>
#include <thread>

#include "store/opening.hpp"
#include "sturdiness/monkey.hpp"
#include "sturdiness/program.hpp"
#include "support/scratch.hpp"

namespace parlour::sturdiness {
namespace {

constexpr std::chrono::seconds kHang{120};
constexpr std::uint64_t kEventsToReachAll = 10'000;

void report(const Trail& trail, const Figures& figures, std::uint64_t digest) {
  const double seconds = static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
  std::cout << trail.events << " events, " << figures.frames << " frames, " << figures.changes << " states of a game, "
            << figures.launches << " launches; " << seconds << " s of CPU; digest " << digest << "\nEvents by scene:";
  for (const auto& [scene, events] : figures.events_by_scene) std::cout << ' ' << scene << ' ' << events;
  std::cout << std::endl;
}

int run_lives(const std::filesystem::path& folder, Trail& trail, std::uint64_t events) {
  Figures figures;
  std::uint64_t digest = 0;
  try {
    for (;; ++trail.seed) {
      digest += live(folder, trail, figures);
      std::filesystem::current_path(folder.parent_path());
      std::filesystem::remove_all(folder);
      if (trail.events >= events) break;
    }
    for (const char* scene : {"study", "editor", "practise", "engines", "choose", "prompt", "share"}) {
      insist(events < kEventsToReachAll || figures.events_by_scene.contains(scene),
             std::string("it never came to ") + scene);
    }
  } catch (const std::exception& error) {
    std::cerr << "Fault: " << error.what() << '\n';
    return EXIT_FAILURE;
  }
  report(trail, figures, digest);
  return EXIT_SUCCESS;
}

/// Whether it ended well.
bool watch(pid_t child, const Trail& trail) {
  int status = 0;
  std::uint64_t events = 0;
  for (auto last_sign = std::chrono::steady_clock::now(); waitpid(child, &status, WNOHANG) == 0;) {
    std::this_thread::sleep_for(std::chrono::milliseconds(100));
    const auto now = std::chrono::steady_clock::now();
    if (std::exchange(events, trail.events) != trail.events) last_sign = now;
    if (now - last_sign < kHang) continue;
    std::cerr << "Hang: no event for " << kHang.count() << " s\n";
    kill(child, SIGKILL);
    waitpid(child, &status, 0);
    break;
  }
  if (WIFSIGNALED(status)) std::cerr << "Ended by signal " << WTERMSIG(status) << '\n';
  return status == 0;
}

}  // namespace

bool keep_monkey(std::uint64_t events, std::uint64_t first_seed) {
  const test::Scratch scratch;
  void* const shared = mmap(nullptr, sizeof(Trail), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  insist(shared != MAP_FAILED, "cannot share memory");
  Trail& trail = *new (shared) Trail{.seed = first_seed};
  const pid_t child = fork();
  insist(child >= 0, "cannot start a process");
  if (child == 0) std::exit(run_lives(scratch / "life", trail, events));
  if (watch(child, trail)) return true;

  std::cerr << "The last events:\n";
  for (std::size_t age = 0; age < trail.latest.size(); ++age) {
    const auto& line = trail.latest[(trail.events + age) % trail.latest.size()];
    if (line.front() != 0) std::cerr << "  " << line.data() << '\n';
  }
  std::cerr << "Seed " << trail.seed << " failed, " << trail.events
            << " events into the run. To replay it: sturdiness monkey " << kEventsInALife << ' ' << trail.seed << '\n';
  return false;
}

}  // namespace parlour::sturdiness
