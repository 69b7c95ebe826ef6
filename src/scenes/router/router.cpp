#include "scenes/router/router.hpp"

#include <thread>

#include "library/imports.hpp"
#include "scenes/games/blackjack/school/school_scene.hpp"
#include "scenes/games/catalogue.hpp"
#include "scenes/parts/table_scene.hpp"
#include "scenes/screens/board/board_scene.hpp"
#include "scenes/screens/board/lesson_scene.hpp"
#include "scenes/screens/home/settings_scene.hpp"
#include "scenes/screens/home/title_scene.hpp"
#include "scenes/screens/home/unsaved_dialog.hpp"
#include "scenes/screens/library/library_scene.hpp"
#include "scenes/screens/library/picker_scene.hpp"
#include "scenes/screens/library/statistics_scene.hpp"
#include "scenes/screens/medals/medals_scene.hpp"
#include "scenes/screens/night/night_setup_scene.hpp"
#include "scenes/screens/night/past_nights_scene.hpp"
#include "scenes/screens/night/scoreboard_scene.hpp"
#include "scenes/screens/progress/progress_scene.hpp"
#include "scenes/screens/puzzles/practice_scene.hpp"
#include "scenes/screens/review/review_scene.hpp"
#include "scenes/screens/setup/ladder_scene.hpp"
#include "scenes/screens/setup/setup_scene.hpp"
#include "scenes/screens/study/editor_scene.hpp"
#include "scenes/screens/study/engines_scene.hpp"
#include "scenes/screens/study/rehearsal_scene.hpp"
#include "scenes/screens/study/study_scene.hpp"

namespace parlour::scenes {

using namespace ui;

namespace {

Screens::Made board_viewer(House& house, const GameLook& look, const StoredGame& game) {
  const auto after = is_study(game) ? std::optional<std::size_t>(0) : std::nullopt;
  return make_screen<StudyScene>(house, look, route::Study{{game.entry.record, after, game}, !is_study(game)});
}

Screens::Made board_lesson(House& house, const GameLook& look, const Options& /*options*/) {
  return make_screen<LessonScene>(house, look);
}

/// The one place where a game's kind decides a screen.
Screens screens_of(const GameLook& look) {
  return look.screens.value_or(
      Screens{make_screen<BoardScene, Start>, make_screen<ReviewScene, Resumed>, board_viewer, board_lesson});
}

class Router {
 public:
  explicit Router(House& house) : house_(house), stage_(house.stage) {}

  void operator()(const route::Title& to) { stage_.replace(std::make_unique<TitleScene>(house_, to)); }
  void operator()(const route::Setup& to) { push<SetupScene>(to); }
  void operator()(const route::Ladder& to) { push<LadderScene>(to); }
  void operator()(const route::Medals& to) { push<MedalsScene>(to); }
  void operator()(const route::NightSetup& /*to*/) { push<NightSetupScene>(); }
  void operator()(const route::PastNights& /*to*/) { push<PastNightsScene>(); }
  void operator()(const route::Scoreboard& to) { push<ScoreboardScene>(to); }
  void operator()(const route::Games& to) { push<LibraryScene>(to); }
  void operator()(const route::Statistics& to) { push<StatisticsScene>(to); }
  void operator()(const route::Study& to) { push<StudyScene>(look_of(to.subject.record.game), to); }
  void operator()(const route::Editor& to) { push<EditorScene>(look_of(to.record.game), to); }
  void operator()(const route::Practise& to) { push<RehearsalScene>(look_of(to.study.game), to); }
  void operator()(const route::Engines& /*to*/) { push<EnginesScene>(); }
  void operator()(const route::ChooseFile& to) { push<PickerScene>(to); }
  void operator()(const route::OpenFile& /*to*/) { push<PickerScene>(route::ChooseFile{tr("Open a game")}); }
  void operator()(const route::Settings& /*to*/) { push<SettingsScene>(); }

  void operator()(const route::SaveFile& to) {
    holds_secrets(to.game) ? stage_.notify(why_not_copied(to.game)) : push<PickerScene>(file_for(to.game));
  }

  void operator()(const route::Table& to) {
    const GameLook& look = look_of(to.start.record.game);
    stage_.replace(screens_of(look).table(house_, look, to.start));
  }

  void operator()(const route::Review& to) {
    const GameLook& look = look_of(to.game.record.game);
    Screens::Made screen = screens_of(look).review(house_, look, to.game);
    if (auto* const board = dynamic_cast<ReviewScene*>(screen.get()); board && to.at_turning_point)
      board->seek_turning_point();
    stage_.push(std::move(screen));
  }

  void operator()(const route::Viewer& to) {
    const GameLook& look = look_of(to.game.entry.record.game);
    stage_.push(screens_of(look).viewer(house_, look, to.game));
  }

  void operator()(const route::Lesson& to) {
    const GameLook& look = look_of(to.game);
    look.screens || look.lesson ? stage_.push(screens_of(look).lesson(house_, look, to.options))
                                : stage_.notify(look.rules({}).front());
  }

  void operator()(const route::School& to) { stage_.push(blackjack::school_screen(house_, to)); }
  void operator()(const route::Puzzles& to) { open_puzzles(house_, to); }
  void operator()(const route::Progress& to) { push<ProgressScene>(to); }

  void operator()(const route::Offer& to) {
    const auto other = in_the_way(house_.library, to.start);
    const auto sit_down = [&house = house_, to, other] {
      if (to.then) to.then();
      if (other) house.library.give_up(*other);
      house.go(route::Table{{to.start.key, to.start.record, other}});
    };
    other ? confirm_giving_up(stage_, !to.start.record.begun(), sit_down) : sit_down();
  }

  void operator()(const route::Opened& to) {
    const auto tell = [&stage = stage_, notes = to.game.notes.empty() ? Phrase() : notes_sentence(to.game)] {
      if (!notes.empty()) stage.notify(notes);
    };
    if (to.game.record.moves.has_variations() && find_game(to.game.record.game).start) {
      (*this)(route::Study{{to.game.record, 0}});
      return tell();
    }
    (*this)(route::Offer{copied_start(house_.library, to.game.record), tell});
  }

  void operator()(const route::Paste& to) {
    try {
      (*this)(route::Opened{open_text(stage_.host().paste(), {.current = to.current})});
    } catch (const InputError& error) {
      stage_.notify(tr("Nothing was pasted: {1}.", error.phrase()));
    }
  }

 private:
  template <class S, class... More>
  void push(const More&... more) {
    stage_.push(std::make_unique<S>(house_, more...));
  }

  House& house_;
  Stage& stage_;
};

bool may_quit(House& house) {
  // A write that is merely under way is worth a moment's wait, and no question.
  constexpr int kWaits = 50;
  for (int wait = 0; wait < kWaits && house.library.unsaved() && !house.library.cannot_save(); ++wait)
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  if (!house.library.unsaved()) return true;
  if (!house.stage.shows("unsaved")) house.stage.push(std::make_unique<UnsavedDialog>(house));
  return false;
}

}  // namespace

void open_house(House& house) {
  house.go = [&house](const Route& route) { std::visit(Router(house), route); };
  house.stage.guard_quitting([&house] { return may_quit(house); });
}

Phrase notes_sentence(const OpenedGame& game) { return tr("{1}.", joined(game.notes, tr("; ")).capitalised()); }

void tell_news(House& house) {
  if (const auto news = house.library.imports().take_news()) house.stage.notify(tr("{1}.", *news));
}

}  // namespace parlour::scenes
