#include "formats/circumstances.hpp"

#include <algorithm>
#include "base/errors.hpp"

namespace parlour {
namespace {

constexpr std::array<Named<Forfeit::Cause>, 2> kCauses{
    {{"resigned", Forfeit::Cause::Resigned}, {"out-of-time", Forfeit::Cause::OutOfTime}}};
constexpr std::array<Named<std::optional<Seat>>, 3> kSeatWords{
    {{"1", Seat::One}, {"2", Seat::Two}, {"draw", std::nullopt}}};

[[noreturn]] void refuse_circumstance(const Options& values, std::string_view name) {
  throw InputError(tr("{1} cannot be {2}", in_quotes(name), in_quotes(values.text(name).value_or(""))));
}

Clocks read_clocks(const Options& values) {
  const auto control = parse_time_control(*values.text("clock"));
  if (!control) refuse_circumstance(values, "clock");
  Clocks clocks = Clocks::wound(*control);
  if (!values.has("time_left")) return clocks;
  const std::vector<std::string> times = split(*values.text("time_left"), " ,");
  for (std::size_t seat = 0; seat < 2; ++seat) {
    const int left = times.size() == 2 ? parse_number<int>(times[seat]).value_or(-1) : -1;
    if (left < 0) refuse_circumstance(values, "time_left");
    clocks.left[seat] = std::chrono::milliseconds(left);
  }
  return clocks;
}

/// "tictactoe:1 gomoku:draw".
Night read_night(const Options& values) {
  Night night;
  for (const std::string& word : split(*values.text("night"))) {
    const std::vector<std::string> parts = split(word, ":");
    const auto* const winner =
        std::ranges::find(kSeatWords, parts.size() == 2 ? parts[1] : "", &Named<std::optional<Seat>>::name);
    if (winner == kSeatWords.end()) refuse_circumstance(values, "night");
    night.earlier.push_back({{parts[0]}, winner->value});
  }
  return night;
}

}  // namespace

Options circumstances_of(const Record& record) {
  Options values;
  if (const auto& clocks = record.clocks) {
    values.set("clock", to_text(clocks->control));
    values.set("time_left", std::to_string(clocks->left[0].count()) + " " + std::to_string(clocks->left[1].count()));
  }
  if (const auto& forfeit = record.forfeit) {
    values.set(name_of(forfeit->cause, kCauses), name_of(std::optional(forfeit->loser), kSeatWords));
  }
  if (record.night) {
    std::vector<std::string> words;
    for (const Night::Result& result : record.night->earlier) {
      words.push_back(result.game.name + ":" + std::string(name_of(result.winner, kSeatWords)));
    }
    values.set("night", joined(words, " "));
  }
  return values;
}

void read_circumstances(const Options& values, Record& record) {
  if (values.has("clock")) record.clocks = read_clocks(values);
  for (const auto& [name, cause] : kCauses) {
    const auto seat = values.text(name);
    if (seat && seat != "1" && seat != "2") refuse_circumstance(values, name);
    if (seat) record.forfeit = Forfeit{cause, seat == "1" ? Seat::One : Seat::Two};
  }
  if (values.has("night")) record.night = read_night(values);
}

}  // namespace parlour
