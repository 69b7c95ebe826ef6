#include "play/outside/link.hpp"

#include <algorithm>
#include <system_error>

#include "play/outside/command_line.hpp"

namespace parlour::play::outside {
namespace {

using namespace std::chrono_literals;

constexpr std::chrono::milliseconds kBetweenLooks = 5ms;  ///< At the stop token.
constexpr std::chrono::milliseconds kTimeToEnd = 300ms;
constexpr std::size_t kFloodMegabytes = 4;  ///< Before one answer.
constexpr std::size_t kErrorBytesKept = 1024;

ChildProcess started(std::string_view command) {
  try {
    return ChildProcess(split_command(command));
  } catch (const std::system_error& error) {
    fail("cannot be started: " + error.code().message());
  }
}

}  // namespace

void fail(const std::string& what) { throw EngineFault(EngineFault::Kind::Broken, what); }

Link::Link(std::string_view command) : process_(started(command)) {}

void Link::send(std::string_view line) {
  traffic_.unsent.append(line).push_back('\n');
  heard_ += process_.exchange(traffic_, 0ms);
}

void Link::expect(std::string_view command, std::chrono::milliseconds allowed) {
  command_ = in_quotes(command);
  allowed_ = allowed;
  deadline_ = Clock::now() + allowed;
  overdue_ = false;
  heard_ = 0;
  last_line_.clear();
}

std::optional<std::string> Link::take_line() {
  std::string& output = traffic_.output;
  for (std::size_t end = 0; (end = output.find('\n', taken_)) != std::string::npos;) {
    const std::string_view line = trimmed(std::string_view(output).substr(taken_, end - taken_));
    taken_ = end + 1;
    if (!line.empty()) return last_line_ = line;
  }
  output.erase(0, taken_);
  taken_ = 0;
  return std::nullopt;
}

std::optional<std::string> Link::next_line() {
  for (;;) {
    if (stop_.stop_requested()) throw Interrupted();
    if (auto line = take_line()) return line;
    if (heard_ > kFloodMegabytes << 20U) {
      fail("flooded its output: over " + std::to_string(kFloodMegabytes) + " MB without an answer to " + command_);
    }
    if (process_.output_closed()) report_end();
    if (overdue_) return std::nullopt;
    // The last look comes after the deadline, so an answer is never late merely because we were not running.
    const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline_ - Clock::now());
    overdue_ = left <= 0ms;
    heard_ += process_.exchange(traffic_, std::clamp(left, 0ms, stop_.stop_possible() ? kBetweenLooks : 1000ms));
    if (traffic_.errors.size() > kErrorBytesKept) traffic_.errors.erase(0, traffic_.errors.size() - kErrorBytesKept);
  }
}

std::string Link::line() {
  if (auto line = next_line()) return std::move(*line);
  throw EngineFault(EngineFault::Kind::Late, "did not answer " + command_ + " within " +
                                                 std::to_string(allowed_.count()) + " ms" + last_words());
}

std::optional<std::string> Link::await_end(std::chrono::milliseconds longest) {
  for (const auto until = Clock::now() + longest; Clock::now() < until && !stop_.stop_requested();) {
    if (auto end = process_.wait(kBetweenLooks)) return end;
  }
  return std::nullopt;
}

void Link::report_end() {
  const std::optional<std::string> end = await_end(kGrace);
  if (stop_.stop_requested()) throw Interrupted();
  process_.exchange(traffic_, 0ms);
  fail(end.value_or("closed its output") + " before it answered " + command_ + last_words());
}

std::string Link::last_words() const {
  std::string_view words = trimmed(traffic_.errors);
  words.remove_prefix(words.rfind('\n') + 1);
  if (words.empty()) words = trimmed(std::string_view(traffic_.output).substr(taken_));
  if (words.empty()) words = last_line_;
  return words.empty() ? "" : "; it last said " + in_quotes(words);
}

void Link::part(std::string_view farewell, const std::stop_token& stop) {
  heed(stop);
  send(farewell);
  process_.close_input();
  if (!await_end(kTimeToEnd)) process_.kill();
}

}  // namespace parlour::play::outside
