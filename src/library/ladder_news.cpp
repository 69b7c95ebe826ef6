#include "library/ladder_news.hpp"

#include <algorithm>

#include "game/games.hpp"
#include "store/players.hpp"

namespace parlour {
namespace {

/// One step in favour of whoever has lost the pair's last three games, all at the handicap of `last`.
std::optional<Handicap> handicap_after(const store::Bout& last, std::vector<store::Bout> bouts) {
  constexpr std::ptrdiff_t kEarlier = 2;
  constexpr int kMostStones = 2;  // With three, Gomoku is won before White has moved.
  const auto& options = find_game(last.game).info->options;
  if (std::ranges::count(options, "handicap", &OptionInfo::name) == 0 || last.result == store::Result::Drawn)
    return std::nullopt;
  std::erase_if(bouts, [&](const store::Bout& bout) {
    return bout.game != last.game || bout.rival != last.rival || !bout.result;
  });
  const auto taken = [](const store::Bout& bout) { return bout.seat == Seat::One ? bout.handicap : -bout.handicap; };
  const auto alike = [&](const store::Bout& bout) { return bout.result == last.result && taken(bout) == taken(last); };
  if (std::ssize(bouts) < kEarlier || !std::all_of(bouts.end() - kEarlier, bouts.end(), alike)) return std::nullopt;
  const int next = taken(last) + (last.result == store::Result::Lost ? 1 : -1);
  if (std::abs(next) > (last.game.name == "gomoku" ? kMostStones : kLargestHandicap)) return std::nullopt;
  return Handicap{next >= 0 ? last.seat : other(last.seat), std::abs(next)};
}

Phrase why_no_star(const Record& record) {
  if (handicap_of(record) > 0) return tr("Win without a handicap for the star.");
  return record.from_start || record.assistance != Assistance{}
             ? tr("Win without hints or undo for the star.")
             : tr("Only a game played from its start earns the star.");
}

void add_rung_news(LadderNews& news, const Record& record, Seat seat, const Career& before, const Career& after) {
  const Character& rival = *record.players[index(other(seat))].character();
  const Level level = rival.level;
  const bool won = record.ending->winner == index(seat);
  if (!rival.fair) {
    news.tally = after.against(level);
    if (after.has_star(level) && !before.has_star(level)) news.star = level;
    if (news.star) news.words = tr("You have earned {1}'s star.", opponent_at(level).name);
    if (won && !after.has_star(level)) news.words = why_no_star(record);
    news.next = won && level < kStrongest ? Level{level.value + 1} : after.next_opponent();
    if (!won && !after.has_star(level))
      news.next = level > kWeakest ? std::optional(Level{level.value - 1}) : std::nullopt;
    if (news.next == level) news.next.reset();
  }
  news.streak = record.from_start ? after.streak() : 0;
  if (news.streak > 1) news.words = news.words.then(trn("{1} win in a row.", "{1} wins in a row.", news.streak));
}

}  // namespace

LadderNews ladder_news(Library& library, GameKey key, const Record& record) {
  LadderNews news;
  for (const Seat seat : {Seat::One, Seat::Two}) {
    const Player& player = record.players[index(seat)];
    const Player& rival = record.players[index(other(seat))];
    if (!player.is_human()) continue;
    std::vector<store::Bout> earlier = bouts_of(library, player, key);
    const auto bout = store::bout_of(record, seat, stamp_now());
    const Career before = career_from(record.game, player, earlier);
    Career after = before;
    if (bout) after.add(*bout);
    if (after.history().size() > before.history().size())
      news.ratings.push_back({seat, before.rating(), *after.rating()});
    if (rival.character()) add_rung_news(news, record, seat, before, after);
    if (bout && rival.is_human() && seat == Seat::One) news.handicap = handicap_after(*bout, std::move(earlier));
  }
  return news;
}

}  // namespace parlour
