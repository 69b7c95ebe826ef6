#include "library/ladder_news.hpp"

#include "game/characters.hpp"
#include "game/seats.hpp"

namespace parlour {

LadderNews ladder_news(Library& library, GameKey key, const Record& record) {
  const auto human = lone_human(record);
  if (!human) return {};
  const store::Bout bout = bout_of(record, *human);
  if (!bout.against) return {};
  const Level level = *bout.against;
  Career career = career_of(record.game, library.careers(record.game, key), bout.player);
  const bool had_star = career.has_star(level);
  if (record.from_start) career.add(bout);

  const bool won = bout.result == store::Result::Won;
  LadderNews news;
  if (career.has_star(level) && !had_star) {
    news = {tr("You have earned {1}'s star.", opponent_at(level).name), level};
  } else if (won && !had_star) {
    news.words = record.from_start || bout.assisted ? tr("Win without hints or undo for the star.")
                                                    : tr("Only a game played from its start earns the star.");
  }
  if (record.from_start && career.streak() > 1)
    news.words = news.words.then(trn("{1} win in a row.", "{1} wins in a row.", career.streak()));

  news.next = won && level < kStrongest ? Level{level.value + 1} : career.next_opponent();
  if (!won && !career.has_star(level))
    news.next = level > kWeakest ? std::optional(Level{level.value - 1}) : std::nullopt;
  if (news.next == level) news.next.reset();
  return news;
}

}  // namespace parlour
