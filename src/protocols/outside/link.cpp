#include "protocols/outside/link.hpp"

#include <algorithm>
#include <system_error>

#include "base/system_reason.hpp"
#include "system/command_line.hpp"
#include "system/unicode.hpp"

namespace parlour::outside {
namespace {

using namespace std::chrono_literals;

constexpr std::chrono::milliseconds kBetweenLooks = 5ms;  ///< At the stop token.
constexpr std::chrono::milliseconds kTimeToEnd = 300ms;
constexpr std::size_t kFloodMegabytes = 4;  ///< Before one answer.
constexpr std::size_t kErrorBytesKept = 1024;
constexpr std::string_view kByteOrderMark = "\uFEFF";

ChildProcess started(std::string_view command) {
  try {
    return ChildProcess(split_command(command));
  } catch (const std::system_error& error) {
    fail(tr("cannot be started: {1}", system_reason(error.code()).capitalised()));
  }
}

}  // namespace

void fail(const Phrase& what) { throw EngineFault(EngineFault::Kind::Broken, what); }

Link::Link(std::string_view command) : process_(started(command)) {}

void Link::send(std::string_view line) {
  traffic_.unsent.append(line).push_back('\n');
  exchange(0ms);
}

void Link::exchange(std::chrono::milliseconds longest) {
  const auto known = std::ssize(traffic_.output);
  const auto due = Clock::now() + longest;
  heard_ += process_.exchange(traffic_, longest);
  if (const auto frozen = Clock::now() - due; frozen > kGrace) deadline_ += frozen;  // The engine may have been, too.
  std::replace(traffic_.output.begin() + known, traffic_.output.end(), '\r', '\n');  // A line may end with CR alone.
  if (traffic_.errors.size() > kErrorBytesKept) traffic_.errors.erase(0, traffic_.errors.size() - kErrorBytesKept);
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
    std::string_view line = trimmed(std::string_view(output).substr(taken_, end - taken_));
    if (line.starts_with(kByteOrderMark)) line = trimmed(line.substr(kByteOrderMark.size()));
    taken_ = end + 1;
    if (!line.empty()) return last_line_ = valid_utf8(line);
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
      fail(tr("flooded its output: over {1} MB without an answer to {2}", kFloodMegabytes, command_));
    }
    if (process_.output_closed()) report_end();
    if (overdue_) return std::nullopt;
    // The last look comes after the deadline, so an answer is never late merely because we were not running.
    const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline_ - Clock::now());
    overdue_ = left <= 0ms;
    exchange(std::clamp(left, 0ms, stop_.stop_possible() ? kBetweenLooks : 1000ms));
  }
}

std::string Link::line() {
  if (auto line = next_line()) return std::move(*line);
  throw EngineFault(EngineFault::Kind::Late,
                    with_last_words(tr("did not answer {1} within {2} ms", command_, allowed_.count())));
}

std::optional<Phrase> Link::await_end(std::chrono::milliseconds longest) {
  for (const auto until = Clock::now() + longest; Clock::now() < until && !stop_.stop_requested();) {
    if (auto end = process_.wait(kBetweenLooks)) return end;
  }
  return std::nullopt;
}

void Link::report_end() {
  const std::optional<Phrase> end = await_end(kGrace);
  if (stop_.stop_requested()) throw Interrupted();
  exchange(0ms);
  // TRANSLATORS: {1} is how an engine ended, such as "exited with status 3", and {2} a command.
  fail(with_last_words(tr("{1} before it answered {2}", end.value_or(tr("closed its output")), command_)));
}

Phrase Link::with_last_words(const Phrase& fault) const {
  std::string_view words = trimmed(traffic_.errors);
  words.remove_prefix(words.rfind('\n') + 1);
  if (words.empty()) words = trimmed(std::string_view(traffic_.output).substr(taken_));
  if (words.empty()) words = last_line_;
  return words.empty() ? fault
                       : tr("{1}; it last said {2}", fault, in_quotes(clean_line(words.substr(0, kErrorBytesKept))));
}

void Link::part(std::string_view farewell, const std::stop_token& stop) {
  heed(stop);
  send(farewell);
  process_.close_input();
  if (!await_end(kTimeToEnd)) process_.kill();
}

}  // namespace parlour::outside
