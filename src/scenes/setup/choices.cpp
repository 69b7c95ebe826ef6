#include "scenes/setup/choices.hpp"

#include <algorithm>

#include "play/seats.hpp"

namespace parlour::scenes {
namespace {

std::string name_key(std::size_t human) { return "name" + std::to_string(human + 1); }

}  // namespace

Choices::Choices(const play::GameEntry& game, const Options& remembered) : game_(&game) {
  std::vector<Question> all = questions();
  for (const Question& question : all) {
    const auto value = remembered.text(question.name);
    if (std::ranges::find(question.answers, value, &Question::Answer::value) != question.answers.end())
      choose(question.name, *value);
  }
  for (std::size_t human = 0; human < kMostSeats; ++human)
    set_name(human, remembered.text(name_key(human)).value_or(""));
}

bool Choices::against_computer() const { return game_->has_board() && answers_.text("opponent") != "friend"; }

std::vector<Question> Choices::seating_questions() const {
  if (!game_->has_board()) return {};
  std::vector<Question> all{
      {"opponent", "Opponent", {{"computer", "The computer"}, {"friend", "A friend, at this seat"}}, "computer"}};
  if (against_computer()) {
    Question level{"level", "Level: 1 is gentle, 8 is its full strength", {}, std::to_string(play::kUsualLevel.value)};
    for (int step = kWeakest.value; step <= kStrongest.value; ++step)
      level.answers.push_back({std::to_string(step), std::to_string(step)});
    const Notation notation = game_->start({})->notation();
    all.push_back(std::move(level));
    all.push_back({"side",
                   "You play",
                   {{"first", capitalised(notation.side(Side::First)) + ", first"},
                    {"second", capitalised(notation.side(Side::Second)) + ", second"}},
                   "first"});
  }
  for (Question& question : all) question.chosen = answers_.text(question.name).value_or(question.chosen);
  return all;
}

std::vector<Question> Choices::questions() const {
  std::vector<Question> all = seating_questions();
  const Options options = game_options();
  for (const OptionInfo& option : game_->info->options) {
    const auto chosen = options.text(option.name);
    if (option.offers.empty() || !chosen) continue;
    Question& question = all.emplace_back(Question{std::string(option.name), option.label, {}, *chosen});
    for (const Offer& offer : option.offers) question.answers.push_back({std::string(offer.value), offer.label});
  }
  return all;
}

Options Choices::game_options() const {
  Options options;
  for (const OptionInfo& option : game_->info->options) {
    if (const auto value = answers_.text(option.name)) options.set(option.name, *value);
  }
  return game_->complete(options);
}

std::size_t Choices::humans() const {
  if (game_->has_board()) return against_computer() ? 1 : 2;
  return game_options().number<std::size_t>("seats", {1, kMostSeats}).value_or(1);
}

std::string Choices::name(std::size_t human) const { return answers_.text(name_key(human)).value_or(""); }

void Choices::set_name(std::size_t human, std::string_view name) { answers_.set(name_key(human), trimmed(name)); }

Record Choices::record() const {
  Record record{game_->info->id, game_options()};
  for (std::size_t human = 0; human < humans(); ++human) record.players.push_back({name(human)});
  if (against_computer()) {
    const Level level{answers_.number("level", {kWeakest.value, kStrongest.value}).value_or(play::kUsualLevel.value)};
    record.players.insert(answers_.text("side") == "second" ? record.players.begin() : record.players.end(),
                          {"", Computer{level}});
  }
  return record;
}

}  // namespace parlour::scenes
