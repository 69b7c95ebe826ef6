#include "scenes/screens/setup/choices.hpp"

#include <algorithm>

#include "game/seats.hpp"
#include "library/careers.hpp"
#include "library/household.hpp"
#include "library/purses.hpp"
#include "scenes/parts/board_words.hpp"
#include "scenes/parts/faces.hpp"

namespace parlour::scenes {

namespace {

constexpr std::array<std::string_view, 2> kClockKeys{"clock", "clock2"};

std::string name_key(std::size_t place) { return "name" + std::to_string(place + 1); }

Player guest_at(std::size_t place) { return {"", Guest{static_cast<int>(place) + 1}}; }
bool is_guest(const Player& player) { return std::holds_alternative<Guest>(player.role); }
Level next_after(const Career& career) { return career.next_opponent().value_or(kStrongest); }

}  // namespace

Choices::Choices(Library& library, const GameId& game, const Career* career)
    : library_(&library), game_(&find_game(game)), players_{library.household().playing()} {
  const Options last = library.household().last_setup(game);
  const auto number = [&](std::string_view name, int most) {
    const int value = parse_number<int>(last.text(name).value_or("")).value_or(0);
    return value >= 1 && value <= most ? std::optional(value) : std::nullopt;
  };
  if (is_duel()) next_up_ = next_after(career ? *career : career_of(library, game, players_.front()));
  const auto level = number("level", kStrongest.value);
  if (!is_duel()) {
    while (std::cmp_less(players_.size(), number("seats", kMostSeats).value_or(1)))
      players_.push_back(remembered_person(last, players_.size()));
  } else if (last.text("opponent") == "friend") {
    players_.push_back(remembered_person(last, 1));
  } else {
    players_.push_back(
        {"", last.text("opponent") == "fair" ? kFairMatch : Character{level ? Level{*level} : next_up_}});
  }
  clocks_[0] = parse_time_control(last.text(kClockKeys[0]).value_or(""));
  clocks_[1] = last.has(kClockKeys[1]) ? parse_time_control(*last.text(kClockKeys[1])) : clocks_[0];
  for (const Question& question : questions()) {
    const auto value = last.text(question.name);
    if (std::ranges::find(question.answers, value, &Question::Answer::value) != question.answers.end())
      choose(question.name, *value);
  }
}

Player Choices::remembered_person(const Options& last, std::size_t place) const {
  const Player person{last.text(name_key(place)).value_or("")};
  const bool is_member = person.name.empty() ? last.text("unnamed") == name_key(place) : true;
  const bool free = library_->household().has(person) && std::ranges::count(players_, person) == 0;
  return is_member && free ? person : guest_at(place);
}

void Choices::follow(const Record& record) {
  answers_ = {};
  for (const OptionInfo& option : game_->info->options) {
    if (const auto value = record.options.text(option.name); value && !option.offers.empty())
      answers_.set(option.name, *value);
  }
  if (count_humans(record) == 0) return;
  players_ = record.players;
  for (std::size_t place = 0; place < players_.size(); ++place) {
    Player& player = players_[place];
    if (player.character() && player.character()->fair) player.role = kFairMatch;
    if (std::holds_alternative<Stranger>(player.role)) player = guest_at(place);
  }
  if (!is_duel()) return;
  clocks_ = record.clocks ? record.clocks->control : decltype(clocks_){};
  const bool second = !players_[0].is_human() || players_[1] == library_->household().playing();
  if (record.hints_for) answers_.set("hints", (record.hints_for == Seat::Two) == second ? "own" : "rival");
  if (!second) return;
  answers_.set("side", "second");
  std::swap(players_[0], players_[1]);
  std::swap(clocks_[0], clocks_[1]);
}

void Choices::seat(std::size_t place, const Player& player) {
  const std::vector<Player> before = players_;
  const bool on_the_ladder = players_[1] == Player{"", Character{next_up_}};
  if (players_[1 - place] == player && !is_guest(player)) players_[1 - place] = players_[place];
  players_[place] = is_guest(player) ? guest_at(place) : player;
  if (!players_[0].is_human()) players_[0] = guest_at(0);
  // A head start was meant for those two.
  if (players_ != before) answers_.erase("handicap");
  if (place != 0) return;
  next_up_ = next_after(career_of(*library_, game_->info->id, players_.front()));
  if (on_the_ladder) players_[1].role = Character{next_up_};
}

void Choices::toggle(const Player& player) {
  if (std::ranges::count(players_, player) == 0) {
    if (players_.size() < kMostSeats) players_.push_back(player);
  } else if (players_.size() > 1) {
    std::erase(players_, player);
  }
}

void Choices::choose(std::string_view question, std::string_view value) {
  answers_.set(question, value);
  const Options wanted = answers_;
  for (const OptionInfo& option : game_->info->options) {
    try {
      return static_cast<void>(game_options());
    } catch (const OptionError&) {
      answers_ = wanted;
      if (option.name != question) answers_.erase(option.name);
    }
  }
  answers_ = wanted;
  answers_.erase(question);
}

std::vector<Question> Choices::questions() const {
  std::vector<Question> all;
  if (is_duel()) {
    const Notation notation = game_->start({})->notation();
    all.push_back({"side",
                   tr("Who plays {1}", side_title(Side::First, notation)),
                   {{"first", short_name(players_[0])}, {"second", short_name(players_[1])}},
                   answers_.text("side").value_or("first")});
    if (players_[1].character() && players_[1].character()->fair) all.back().answers.back().label = tr("Fair match");
  }
  const Options options = game_options();
  for (const OptionInfo& option : game_->info->options) {
    const auto chosen = option.name == "handicap" ? options.text(option.name).value_or("0") : options.text(option.name);
    const bool settled =
        !is_duel() && (option.name == "seats" || (option.name == "rules" && !library_->household().may_bet(players_)));
    if (option.offers.empty() || !chosen || settled) continue;
    Question& question = all.emplace_back(Question{std::string(option.name), option.label, {}, *chosen});
    for (const Offer& offer : option.offers) question.answers.push_back({std::string(offer.value), offer.label});
    // A value from a flag or a file, such as a board of 13, is shown beside the usual ones.
    if (std::ranges::count(option.offers, *chosen, &Offer::value) == 0) question.answers.push_back({*chosen, *chosen});
  }
  if (is_duel() && players_[1].is_human()) {
    all.push_back({"hints",
                   tr("Hints for"),
                   {{"both", tr("Both")}, {"own", short_name(players_[0])}, {"rival", short_name(players_[1])}},
                   answers_.text("hints").value_or("both")});
  }
  return all;
}

Options Choices::game_options() const {
  Options options;
  for (const OptionInfo& option : game_->info->options) {
    if (const auto value = answers_.text(option.name)) options.set(option.name, *value);
  }
  if (!is_duel() && !library_->household().may_bet(players_)) options = {{"rules", "simple"}};
  if (!is_duel()) options.set("seats", std::to_string(players_.size()));
  return game_->complete(options);
}

Record Choices::record() const {
  Record record{.game = game_->info->id, .options = game_options(), .players = players_};
  if (is_duel()) {
    record.clocks = Clocks::wound_each(clocks_);
    if (const std::string hints = answers_.text("hints").value_or("both"); hints != "both" && players_[1].is_human())
      record.hints_for = hints == "own" ? Seat::One : Seat::Two;
    if (answers_.text("side") == "second") record = seats_exchanged(std::move(record));
  }
  for (std::size_t place = 0; place < record.players.size(); ++place) {
    if (is_guest(record.players[place])) record.players[place] = guest_at(place);
  }
  return record;
}

Options Choices::to_remember() const {
  Options all = answers_;
  for (std::size_t place = 1; place < players_.size(); ++place) {
    if (players_[place].role != parlour::Role(Member{})) continue;
    players_[place].name.empty() ? all.set("unnamed", name_key(place)) : all.set(name_key(place), players_[place].name);
  }
  if (!is_duel()) {
    all.set("seats", std::to_string(players_.size()));
    return all;
  }
  const Character* const character = players_[1].character();
  all.set("opponent", players_[1].is_human() ? "friend" : character && character->fair ? "fair" : "computer");
  // Whoever is climbing the ladder meets the next opponent next time.
  if (character && !character->fair && character->level != next_up_)
    all.set("level", std::to_string(character->level.value));
  for (const std::size_t place : {0U, 1U})
    all.set(kClockKeys[place], clocks_[place] ? to_text(*clocks_[place]) : "off");
  return all;
}

void Choices::start(House& house) const {
  Household& household = library_->household();
  const Record game = record();
  if (const Player host = household.host_of(game); host != household.playing()) choose_player(house, host);
  if (players_.front() == household.playing()) household.keep_setup(game.game, to_remember());
  const Record fresh = fresh_game(game, house.next_seed());
  house.go(route::Offer{new_start(*library_, house.own_chips ? with_purses(*library_, fresh) : fresh)});
}

}  // namespace parlour::scenes
