#include "scenes/screens/home/choices.hpp"

#include <algorithm>

#include "game/characters.hpp"
#include "game/seats.hpp"
#include "library/household.hpp"
#include "scenes/parts/board_words.hpp"

namespace parlour::scenes {
namespace {

std::string name_key(std::size_t human) { return "name" + std::to_string(human + 1); }

}  // namespace

Choices::Choices(const Game& game, const Options& remembered) : game_(&game) {
  std::vector<Question> all = questions();
  for (const Question& question : all) {
    const auto value = remembered.text(question.name);
    if (std::ranges::find(question.answers, value, &Question::Answer::value) != question.answers.end())
      choose(question.name, *value);
  }
  for (std::size_t human = 0; human < kMostSeats; ++human)
    set_name(human, remembered.text(name_key(human)).value_or(""));
}

void Choices::follow(const Record& record) {
  for (const OptionInfo& option : game_->info->options) {
    if (const auto value = record.options.text(option.name); value && !option.offers.empty())
      choose(option.name, *value);
  }
  std::size_t human = 0;
  for (const Player& player : record.players) {
    if (player.is_human()) set_name(human++, player.name);
    if (player.character()) choose("level", std::to_string(player.character()->level.value));
  }
  if (!is_duel()) return;
  choose("opponent", human == 2 ? "friend" : "computer");
  if (const auto seat = lone_human(record)) choose("side", seat == Seat::One ? "first" : "second");
  choose("clock", record.clocks ? to_text(*record.clocks) : "off");
}

bool Choices::against_computer() const { return is_duel() && answers_.text("opponent") != "friend"; }

Level Choices::level() const {
  return {answers_.number("level", {kWeakest.value, kStrongest.value}).value_or(kUsualLevel.value)};
}

std::vector<Question> Choices::seating_questions() const {
  if (!is_duel()) return {};
  std::vector<Question> all{{"opponent",
                             tr("Opponent"),
                             {{"computer", tr("The computer")}, {"friend", tr("A friend, at this seat")}},
                             "computer"}};
  if (against_computer()) {
    const Opponent& opponent = opponent_at(level());
    Question ladder{"level", Phrase(opponent.name) + " · " + opponent.style, {}, std::to_string(level().value)};
    for (Level step = kWeakest; step <= kStrongest; ++step.value) {
      ladder.answers.push_back({std::to_string(step.value), as_phrase(step.value), opponent_at(step).emblem});
    }
    const Notation notation = game_->start({})->notation();
    all.push_back(std::move(ladder));
    all.push_back({"side",
                   tr("You play"),
                   {{"first", tr("{1}, first", side_title(Side::First, notation))},
                    {"second", tr("{1}, second", side_title(Side::Second, notation))}},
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
  if (!is_duel()) return all;
  Question clock{"clock",
                 tr("Clock: minutes, plus seconds for each move"),
                 {{"off", tr("Off")}},
                 answers_.text("clock").value_or("off")};
  for (const char* const control : {"1+0", "3+2", "5+3", "10+5", "15+10"}) clock.answers.push_back({control, control});
  all.push_back(std::move(clock));
  // A value from a flag or a file, such as a board of 13, is shown beside the usual ones.
  for (Question& question : all) {
    if (std::ranges::count(question.answers, question.chosen, &Question::Answer::value) == 0)
      question.answers.push_back({question.chosen, question.chosen});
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
  if (is_duel()) return against_computer() ? 1 : 2;
  return game_options().number<std::size_t>("seats", {1, kMostSeats}).value_or(1);
}

std::string Choices::name(std::size_t human) const { return answers_.text(name_key(human)).value_or(""); }

void Choices::set_name(std::size_t human, std::string_view name) { answers_.set(name_key(human), trimmed(name)); }

Record Choices::record() const {
  Record record{game_->info->id, game_options()};
  for (std::size_t human = 0; human < humans(); ++human) record.players.push_back({name(human)});
  if (const auto control = parse_time_control(answers_.text("clock").value_or("")))
    record.clocks = Clocks::wound(*control);
  if (against_computer()) {
    record.players.insert(answers_.text("side") == "second" ? record.players.begin() : record.players.end(),
                          {"", Character{level()}});
  }
  return record;
}

void start_as_chosen(House& house, const Choices& choices) {
  const Record record = choices.record();
  house.library.household().play_as(house.library.household().host_of(record));
  house.library.household().keep_setup(record.game, choices.answers());
  house.go(route::Offer{new_start(house.library, fresh_game(record, house.next_seed()))});
}

}  // namespace parlour::scenes
