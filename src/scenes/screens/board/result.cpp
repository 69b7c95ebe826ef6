#include "scenes/screens/board/result.hpp"

#include "game/cast/deeds.hpp"
#include "scenes/parts/dialog.hpp"
#include "scenes/parts/page.hpp"

namespace parlour::scenes {

using namespace ui;

namespace {

Phrase handicap_offer(const Record& record, Handicap handicap) {
  return handicap.stones == 0
             ? tr("Play even")
             : tr("Give {1} a head start of {2}", short_name(record.players[index(handicap.taker)]), handicap.stones);
}

void add_choices(Result& result, Library& library, const Record& record, const LadderNews& news,
                 const Sequels& sequels) {
  const auto human = lone_human(record);
  const bool outplayed = result.sound == Sound::Loss && record.ending->by_the_rules();
  const auto play = [&](Record like) { return [play = sequels.play, like = std::move(like)] { play(like); }; };
  const Control review{"Review", outplayed ? tr("Turning point") : tr("Review"), Shortcut::control('r'),
                       [review = sequels.review, outplayed] { review(outplayed); }};
  if (record.night) {
    result.choices = {choice(tr("Scoreboard"), Key::Enter, sequels.scoreboard), review};
    return;
  }
  Control again = choice(tr("Play again"), 'a', play(record));
  // A head start is Black's, so a change of sides would hand it to the stronger player.
  const Control swap = handicap_of(record) > 0
                           ? choice(tr("Play even"), 'e', play(with_handicap(record, {Seat::One, 0})))
                           : choice(tr("Swap sides"), 's', play(seats_exchanged(record)));
  const Control title = choice(tr("Title"), 't', sequels.title);
  result.keys = {title, again};
  std::optional<Control> meet;
  Player next;
  if (news.next) {
    Record like = record;
    next = like.players[index(other(*human))] = {"", Character{*news.next}};
    meet = choice(tr("Meet {1}", opponent_at(*news.next).name), 'n', play(like));
  }
  if (meet && (result.sound == Sound::Win || news.star)) {
    result.keys.push_back(*meet);
    result.choices = {*meet, review, again, swap};
    result.next_face = face_of(library, next);
  } else if (news.handicap) {
    const Control offer =
        choice(handicap_offer(record, *news.handicap), 'h', play(with_handicap(record, *news.handicap)));
    result.news = tr("The last three games went the same way.");
    result.choices = {again, offer, review, news.handicap->stones == 0 ? title : swap};
  } else {
    result.choices = {again, review, swap, meet.value_or(title)};
  }
  result.choices.front().shortcut = Key::Enter;
}

Result::Figure rating_figure(const Record& record, const RatingChange& change) {
  const int gain = change.after - change.before.value_or(change.after);
  const Phrase whose = lone_human(record) ? tr("rating") : short_name(record.players[index(change.seat)]);
  const Phrase caption = !change.before ? (lone_human(record) ? tr("first rating") : whose)
                         : gain >= 0    ? tr("{1}, up {2}", whose, gain)
                                        : tr("{1}, down {2}", whose, -gain);
  return {change.after, caption, change.before.value_or(Career::kNewcomer.value)};
}

}  // namespace

Result result_of(Library& library, const BoardGame& game, const LadderNews& news, const Phrase& account,
                 const Sequels& sequels) {
  const Record& record = game.record();
  const auto winner = record.ending->winner;
  const auto human = lone_human(record);
  const bool lost = winner && human && index(*human) != winner;
  Result result{result_title(game), account, lost ? what_went_well(game, *human) : news.words,
                !winner ? Sound::Draw
                : lost  ? Sound::Loss
                        : Sound::Win};
  if (winner || human)
    result.face = face_of(library, record.players[winner ? *winner : index(*human)], Mood::Triumphant);
  if (result.sound == Sound::Win) result.title = tr("{1}!", result.title);
  result.star = news.star;
  result.reviewed = human;
  for (const RatingChange& change : news.ratings) result.figures.push_back(rating_figure(record, change));
  if (news.streak > 1) result.figures.push_back({news.streak, tr("wins in a row")});
  add_choices(result, library, record, news, sequels);
  return result;
}

}  // namespace parlour::scenes
