#include "scenes/screens/study/ways_on.hpp"

#include "coach/study/openings.hpp"
#include "formats/print/sheet.hpp"
#include "game/characters.hpp"
#include "game/seats.hpp"
#include "library/household.hpp"
#include "rules/board_position.hpp"
#include "scenes/parts/asking/chooser.hpp"
#include "scenes/parts/board_words.hpp"
#include "scenes/parts/record_words.hpp"
#include "scenes/parts/table_scene.hpp"
#include "session/study/engines.hpp"
#include "system/files.hpp"

namespace parlour::scenes {

using namespace ui;

namespace {

/// The first `count` moves of the present line; the game's own ending stays only if they are all of it.
Record line_of(const StudySession& study, std::size_t count) {
  Record line = study.record();
  line.moves = study.line().record().moves;
  line.ending = count == line.moves.size() ? study.line().record().ending : std::nullopt;
  line.moves.rewind(count);
  return line;
}

void offer_picture(House& house, const Record& record, bool score_sheet) {
  const Stage& stage = house.stage;
  const BoardGame game(record);
  const Notation notation = game.position().notation();
  Captions captions{.title = stage.say(find_game(record.game).info->title),
                    .occasion = stage.say(joined(std::array<Phrase, 4>{record.details.event, record.details.place,
                                                                       spoken_date(record.date), opening_of(record)},
                                                 " · ")),
                    .result = record.ending ? stage.say(ending_in_brief(game)) : "",
                    .pass = stage.say(move_in_words(Move::pass(), notation))};
  for (const Side side : {Side::First, Side::Second}) {
    captions.sides[index(side)] = stage.say(side_title(side, notation));
    captions.names[index(side)] = stage.say(shown_name(record.players[index(game.position().seat_of(side))]));
  }
  house.go(route::ChooseFile{
      .title = score_sheet ? tr("Save a score sheet") : tr("Save a numbered diagram"),
      .name = record.game.name + "-" + (record.date.empty() ? today() : record.date) + (score_sheet ? "-sheet" : ""),
      .extensions = {".png"},
      .take = [game, captions, score_sheet](const std::filesystem::path& file) {
        replace_file(file, score_sheet ? score_sheet_png(game, captions) : diagram_png(game, captions));
        return tr("Saved as {1}.", quoted_name(file.filename()));
      }});
}

}  // namespace

void offer_opponents(House& house, const Record& record, const std::function<void()>& then) {
  const PositionPtr position = BoardGame(record).position_after(record.moves.size());
  const auto against = [&house, record, position, then](const Player& rival) {
    return [&house, record, position, then, rival] {
      Record seated = record;
      seated.seed = house.next_seed();
      seated.players = {{}, {}};
      seated.players[index(position->seat_to_move())] = house.library.household().playing();
      seated.players[index(other(position->seat_to_move()))] = rival;
      house.go(route::Offer{new_start(house.library, std::move(seated)), then});
    };
  };
  const auto choose = [&house, record, against] {
    Chooser::Items items;
    for (Level level = kWeakest; level <= kStrongest; ++level.value)
      items.push_back({opponent_at(level).name, tr("level {1}", level.value), against({"", Character{level}})});
    for (const Player& engine : engines_for(house.library, record))
      items.push_back({engine.name, tr("Outside engine"), against(engine)});
    house.stage.push(std::make_unique<Chooser>(house.stage, tr("Opponent"), std::move(items)));
  };
  ask(house.stage,
      Dialog::Content{"confirm",
                      tr("Play on from here"),
                      tr("{1} is to move, in a new game. The stored one stays as it is.",
                         side_title(position->to_move(), position->notation())),
                      {choice(tr("Against the computer"), Key::Enter, against({"", Character{kUsualLevel}})),
                       choice(tr("Choose an opponent"), 'o', choose),
                       choice(tr("Two players"), '2', against({"", Guest{2}})), choice(tr("Cancel"), Key::Escape)}});
}

void copy_line(Stage& stage, const StudySession& study) {
  copy_game(stage,
            study.path().back() == study.tree().end() ? study.record() : line_of(study, study.path().size() - 1));
}

void offer_sharing(House& house, const StudySession& study) {
  const auto copy_position = [&house, &study] {
    house.stage.host().copy(to_text(diagram_of(*study.position())));
    house.stage.notify(tr("The position is on the clipboard."));
  };
  ask(house.stage,
      Dialog::Content{"share",
                      tr("Share"),
                      tr("A diagram shows the moves until here, and a score sheet the whole line."),
                      {choice(tr("Copy the line"), Shortcut::control('c'), [&] { copy_line(house.stage, study); }),
                       choice(tr("Copy the position"), 'p', copy_position),
                       choice(tr("Save a numbered diagram"), 'd',
                              [&] { offer_picture(house, line_of(study, study.ply()), false); }),
                       choice(tr("Save a score sheet"), 's',
                              [&] { offer_picture(house, line_of(study, study.path().size() - 1), true); }),
                       choice(tr("Save with all variations"), Shortcut::control('s'),
                              [&] { house.go(route::SaveFile{study.record()}); }),
                       choice(tr("Cancel"), Key::Escape)}});
}

}  // namespace parlour::scenes
