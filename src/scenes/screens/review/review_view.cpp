// What the review says and shows beside its board.
#include <algorithm>

#include "coach/game_line.hpp"
#include "game/seats.hpp"
#include "scenes/parts/chance_graph.hpp"
#include "scenes/parts/rules_overlay.hpp"
#include "scenes/parts/table_scene.hpp"
#include "scenes/screens/review/review_scene.hpp"
#include "scenes/screens/review/summary.hpp"

namespace parlour::scenes {

using namespace ui;

TrialScene::Note ReviewScene::note() const {
  if (tab_ == Tab::Summary) {
    return {game().outcome() ? result_title(game()) : tr("The game so far"),
            complete_ ? story_of(game(), judgements_, notation()) : ""};
  }
  if (answer()) return answer_note();
  if (mode_ == Mode::Watching) return {tr("The best line"), watched_, colour::kGood};
  if (mode_ == Mode::Seeking) {
    return {tr("Your move, as {1}", side_title(shown().position().to_move(), notation())),
            tr("Click a cell, type one, or use the arrows and Enter. Any move that is nearly as good as the best will "
               "do.")};
  }
  if (mode_ == Mode::Trying) {
    if (judging()) return {tr("The coach is thinking…")};
    const Judgement* const attempt = tries_.verdict(*attempt_);
    if (!attempt) return {tr("A line that was tried"), tr("Step along it, or play any move on the board.")};
    const std::vector<Move>& line = attempt->played.line;
    const bool line_is_quoted = attempt->is_error() && !attempt->reason;
    const bool answers = !line_is_quoted && line.size() > 1 && line[1].places();
    return {
        verdict_headline(*attempt, notation(), true),
        explained(*attempt, notation()).then(answers ? tr("The engine answers {1}.", notation().text(line[1])) : ""),
        verdict_colour(attempt->verdict)};
  }
  if (!judgement()) {
    return {numbered_move(game(), at_, notation()), is_decision(game(), at_)
                                                        ? tr("The coach has not reached this move yet.")
                                                        : tr("It was forced, or part of the opening.")};
  }
  const bool names_better = compares() && revealed_.contains(at_);
  return {verdict_headline(*judgement(), notation(), false),
          explained(*judgement(), notation())
              .then(names_better ? tr("The better move was {1}.", move_in_words(judgement()->best.move(), notation()))
                                 : ""),
          verdict_colour(judgement()->verdict)};
}

Phrase ReviewScene::habit(ReasonKind kind) const {
  const std::vector<Graded>& games = histories_[index(game().position_after(at_)->seat_to_move())];
  std::ptrdiff_t times = 0;
  for (const Graded& one : games) times += std::ranges::count(one.faults, kind, &Slip::kind);
  return times > 1 && games.size() > 1 ? tr("{1} times in your last {2} games.", times, games.size()) : "";
}

Widget ReviewScene::tabs(bool tight) {
  const auto tab = [&](Tab which, const char* id, Phrase title, char key) {
    const auto show = [this, which] {
      if (which == Tab::Summary) return show_summary();
      if (tab_ == Tab::Summary) go_to({at_});
      if (length() > 0) tab_ = which;
      rows_.follow();
    };
    return button({id, std::move(title), key, show, {}, tab_ == which ? Look::Chosen : Look::Choice}).wide(0).grow();
  };
  return row(tight ? 4 : 8, tab(Tab::Summary, "summary", tr("Summary"), 'u'),
             tab(Tab::Move, "move", tr("This move"), 'v'), tab(Tab::Moves, "moves", tr("All moves"), 'w'))
      .high({30, tight ? 32.0F : 38});
}

Widget ReviewScene::summary(bool tight, Widget sheet) {
  const Note words = note();
  MoveCard whole{words.headline,
                 colour::kText,
                 {},
                 complete_ ? words.text : tr("The coach is going through the game…"),
                 std::move(sheet)};
  if (const auto turning = complete_ ? turning_point(game(), judgements_) : std::nullopt) {
    whole.links.push_back({.id = "turning",
                           .label = tr("Turning point") + ": " + numbered_move(game(), *turning, notation()) + " ›",
                           .shortcut = 't',
                           .act = [this, turning] { open(*turning); }});
  }
  return move_card(std::move(whole), tight);
}

Widget ReviewScene::panes(bool tight) {
  if (tab_ != Tab::Move || !browsing() || !compares()) return {};
  const bool covered = !revealed_.contains(at_);
  return side_by_side(board().art(), notation(),
                      {"played", *example(Mode::Played), false, !covered && mode_ == Mode::Played, '[',
                       [this] { play_example(Mode::Played); }},
                      {"better", *example(Mode::Better), covered, mode_ == Mode::Better, ']',
                       [this, covered] { covered ? retry() : play_example(Mode::Better); }},
                      tight);
}

MoveCard ReviewScene::card(bool tight) {
  const Note words = note();
  MoveCard made{words.headline, words.colour, {}, words.text};
  if (const std::vector<NodeId> lines = tries_.instead_of(at_); !lines.empty()) {
    made.links.push_back(
        {.id = "tried", .label = tr("Your try ›"), .shortcut = 'z', .act = [this, node = lines.back()] {
           go_to({at_, node});
         }});
  }
  const Judgement* const judged = judgement();
  if (!judged) return made;
  static constexpr std::array kNames{msg("Best move"), msg("Good move"), msg("Inaccuracy"), msg("Mistake"),
                                     msg("Blunder")};
  const Phrase mover = seat_name(game().record(), index(game().position_after(at_)->seat_to_move()));
  made.headline = numbered_move(game(), at_, notation());
  made.byline =
      joined(std::array{mover, Phrase(kNames[static_cast<std::size_t>(judged->verdict)]), judged->cost}, " · ");
  made.text = explained(*judged, notation());
  if (!judged->reason) return made;
  const ReasonKind kind = judged->reason->kind;
  // TRANSLATORS: {1} is a move, such as "15. e7", and {2} its deed, such as "opens the board".
  made.headline = trc("deed", "{1} {2}", made.headline, deed_of(kind));
  if (tight) made.text = judged->reason->sentence;
  made.habit = habit(kind);
  const auto teach = [this, kind] {
    ask(stage(), {"why", title_of(kind), lesson_of(kind), {choice(tr("Back to the review"), Key::Escape)}});
  };
  made.links.push_back({.id = "lesson", .label = tr("Learn why ›"), .shortcut = 'y', .act = teach});
  return made;
}

/// The gold button: to a mistake, to its better move, to the next mistake.
Control ReviewScene::onward() {
  const auto gold = [](Phrase title, std::function<void()> act) {
    return Control{"onward", std::move(title), ' ', std::move(act), {}, Look::Main};
  };
  if (tab_ != Tab::Summary && compares() && !revealed_.contains(at_))
    return gold(tr("Show the better move"), [this] { reveal_better(); });
  const std::vector<std::size_t> stops = walk();
  const auto next = tab_ == Tab::Summary ? stops.begin() : std::ranges::upper_bound(stops, at_);
  if (next != stops.end()) {
    const auto go = [this, ply = *next] { open(ply); };
    if (!complete_) return gold(tr("Walk through the mistakes"), go);
    return gold(tab_ == Tab::Summary ? trn("Walk through {1} mistake", "Walk through {1} mistakes", stops.size())
                                     : tr("Next mistake ({1} of {2})", next - stops.begin() + 1, stops.size()),
                go);
  }
  if (tab_ == Tab::Summary) return gold(tr("Step through the game"), [this] { go_to({0}); });
  return gold(tr("Back to the summary"), [this] { show_summary(); });
}

Widget ReviewScene::actions(bool tight) {
  const bool in_game = browsing() && tab_ != Tab::Summary;
  const auto stepper = [&](const char* id, int way, const Phrase& at_the_end) {
    Control control = step_control(
        id, way < 0 ? Key::Left : Key::Right, [this, way] { step(way); }, in_game && !neighbour(way) ? at_the_end : "");
    control.spoken = std::exchange(control.label, way < 0 ? "‹" : "›");
    return button(std::move(control)).wide(0).grow(tight ? 0.45F : 0.7F);
  };
  const bool valued = answer() && answer()->hint();
  const float gap = tight ? 4 : 8;
  return column(
      gap, button(onward()),
      row(gap, stepper("earlier", -1, tr("This is the start.")), stepper("later", 1, tr("This is the end.")),
          button({"retry", tr("Try again"), Key::Enter, [this] { retry(); }}).wide(0).grow(1.1F),
          button({"values", valued ? tr("Play line") : tr("Values"), Shortcut::control('h'), [this] { show_values(); }})
              .wide(0)
              .grow()));
}

TrialScene::Panel ReviewScene::trial_panel(bool below) {
  const bool tight = below || is_compact(area());
  Panel parts{tabs(tight), {}, {}, actions(tight)};
  const auto go = [this](Place place) { go_to(place); };
  if (tab_ == Tab::Moves) {
    parts.words = rows_.view(board().art(), notation(), {at_, branch_}, tight, go);
    return parts;
  }
  Widget detail = tab_ == Tab::Summary
                      ? score_sheet(game(), judgements_, notation(), tight, [this](std::size_t ply) { open(ply); })
                      : panes(tight);
  Widget graph =
      chance_graph(game(), judgements_, tab_ == Tab::Summary ? length() : at_ + 1, [this](std::size_t count) {
        const std::size_t ply = std::max<std::size_t>(count, 1) - 1;
        if (ply != at_ || tab_ == Tab::Summary || !browsing()) open(ply);
      });
  const bool has_detail = static_cast<bool>(detail);
  if (below) parts.list = has_detail ? std::exchange(detail, {}) : std::exchange(graph, {}).high({36, 88});
  Widget words;
  if (tab_ == Tab::Summary) {
    words = summary(tight, std::move(detail));
  } else if (browsing()) {
    MoveCard one = card(tight);
    one.panes = std::move(detail);
    words = move_card(std::move(one), tight);
  } else {
    words = note_panel(note(), tight);
  }
  if (graph && (!tight || !has_detail))
    graph = std::move(graph).high({48, tight ? 88.0F : 104});
  else
    graph = {};
  // With no two moves to compare, their room goes to the list.
  Widget rows =
      has_detail || tight ? Widget() : rows_.view(board().art(), notation(), {at_, branch_}, tight, go).grow();
  words = rows ? std::move(words).steady(150) : std::move(words).grow();
  parts.words = column(gap_in(area()), std::move(graph), std::move(words), std::move(rows));
  return parts;
}

std::vector<Control> ReviewScene::commands() {
  return {
      choice(tr("Rules and keys"), Key::F1, [this] { show_keys(); }),
      choice(tr("Save to a file"), Shortcut::control('s'), [this] { house().go(route::SaveFile{tries_.record()}); }),
      choice(tr("Copy the game"), Shortcut::control('c'), [this] { copy_game(stage(), tries_.record()); }),
      choice(tr("Settings"), Shortcut::control('t'), [this] { house().go(route::Settings{}); })};
}

void ReviewScene::show_menu() {
  std::vector<Control> choices = commands();
  choices.insert(choices.begin(), choice(tr("Back to the review"), Key::Escape));
  ask(stage(), {"menu", tr("Review"), "", std::move(choices)});
}

void ReviewScene::show_keys() {
  std::vector<KeyHelp> keys{
      {"Space", tr("Walk through the mistakes")},
      {"←, →, Home, End", tr("Step through the game")},
      {"T, M", tr("The turning point, the next error")},
      {"Enter, Z", tr("Try a move, return to your try")},
      {"[, ], Y", tr("The played line, the better line, the lesson")},
      {"Ctrl+H", tr("Every move's value, then the best line")},
      {"U, V, W", tr("Summary, this move, all moves")},
      {"Ctrl+S, Ctrl+C", tr("Save as a file, copy the game")},
      {"Ctrl+A, Ctrl+T, Ctrl+M", joined(std::array{tr("Study"), tr("Settings"), tr("Menu")}, " · ")}};
  stage().push(
      std::make_unique<RulesOverlay>(stage(), look_.title(), look_.rules(game().record().options), std::move(keys)));
}

Widget ReviewScene::view() {
  BoardMarks marks;
  if (tab_ != Tab::Summary && browsing()) {
    const std::size_t along = shown().plies().size() - at_;
    const bool only_passed = along == 2 && shown().plies().back().move == Move::pass();
    if (const auto one = example(mode_)) marks = one->marks(only_passed ? 1 : along, board().art());
  } else if (mode_ == Mode::Seeking && judgement()) {
    marks.played = example(Mode::Played)->marks(0, board().art()).played;
  }
  const auto to_turning_point = [this] {
    const auto turning = turning_point(game(), judgements_);
    turning ? open(*turning) : next_error();
  };
  std::vector<Control> keys = commands();
  keys.insert(keys.end(),
              {on_key(Key::Escape, [this] { browsing() ? stage().pop() : go_to({at_}); }),
               on_key(Key::Home, [this] { go_to({0}); }), on_key(Key::End, [this] { go_to({length() - 1}); }),
               on_key('t', to_turning_point), on_key('m', [this] { next_error(); })});
  const Record& record = game().record();
  const std::size_t moves = game().placements(length());
  const Phrase caption = !complete_ ? trn("Reviewing · {2} of {1} move", "Reviewing · {2} of {1} moves", moves,
                                          game().placements(count_judged(judgements_)))
                                    : tr("Review · {1} against {2}", seat_name(record, 0), seat_name(record, 1));
  const auto study = [this] {
    Subject subject = subject_of(house().library, key_, game().record(), at_);
    tries_.add_to(subject.record.moves);
    house().go(route::Study{std::move(subject)});
  };
  return trial_page(
      caption, std::move(marks), std::move(keys),
      row(0, button({"study", tr("Study"), Shortcut::control('a'), study, {}, Look::Quiet}),
          button({"menu", tr("Menu"), Shortcut::control('m'), [this] { show_menu(); }, {}, Look::Quiet})));
}

}  // namespace parlour::scenes
