#include "scenes/screens/review/review_scene.hpp"

#include <algorithm>

#include "game/seats.hpp"
#include "scenes/parts/chance_graph.hpp"
#include "scenes/parts/rules_overlay.hpp"
#include "scenes/parts/table_scene.hpp"
#include "scenes/screens/review/summary.hpp"

namespace parlour::scenes {

using namespace ui;

namespace {

constexpr int kReviewThreads = 2;
constexpr std::size_t kGamesRemembered = 20;

/// The moves played once that one is, with any pass that it forces.
std::size_t count_with(const BoardGame& game, std::size_t ply) {
  const std::size_t count = std::min(ply + 1, game.plies().size());
  return count < game.plies().size() && game.position_after(count)->must_pass() ? count + 1 : count;
}

/// The letter of a key that could begin a cell's name on this board.
std::optional<char> column_typed(const Input& input, int size) {
  const auto* const key = std::get_if<KeyPress>(&input);
  for (int column = 0; key && column < size; ++column) {
    if (Shortcut(Notation::column_letter(column)).matches(*key)) return Notation::column_letter(column);
  }
  return std::nullopt;
}

std::vector<KeyHelp> review_keys() {
  return {{"Space", tr("Walk through the mistakes")},
          {"←, →, Home, End", tr("Step through the game")},
          {"T, M", tr("The turning point, the next error")},
          {"Enter, Z", tr("Try a move, return to your try")},
          {"[, ], Y", tr("The played line, the better line, the lesson")},
          {"Ctrl+H", tr("Every move's value, then the best line")},
          {"U, V, W", tr("Summary, this move, all moves")},
          {"Ctrl+S, Ctrl+C", tr("Save as a file, copy the game")},
          {"Ctrl+A, Ctrl+T, Ctrl+M", joined(std::array{tr("Study"), tr("Settings"), tr("Menu")}, " · ")}};
}

}  // namespace

ReviewScene::ReviewScene(House& house, const GameLook& look, const Resumed& stored)
    : ReviewScene(house, look, stored.key, BoardGame(stored.record)) {}

ReviewScene::ReviewScene(House& house, const GameLook& look, GameKey key, const BoardGame& game)
    : TrialScene(house),
      look_(look),
      key_(key),
      review_(game, house.library.reviews().judgements(key_, game), kReviewThreads, house.stage.host().wake),
      judgements_(review_.so_far()),
      tries_(game.record()) {
  for (std::size_t seat = 0; seat < game.record().players.size(); ++seat) {
    if (!std::holds_alternative<Member>(game.record().players[seat].role)) continue;
    histories_[seat] = house.library.reviews().graded(game.record().players[seat], look.game, kGamesRemembered);
  }
  show_summary();
}

ReviewScene::~ReviewScene() {
  if (!complete_) house().library.reviews().keep_judgements(key_, game(), review_.so_far());
}

void ReviewScene::update() {
  TrialScene::update();
  if (mode_ == Mode::Trying) tries_.keep(shown());
  if (!complete_) collect_judgements();
  announce_note(note());
}

void ReviewScene::collect_judgements() {
  judgements_ = review_.so_far();
  complete_ = count_judged(judgements_) == judgements_.size();
  if (!complete_) return;
  house().library.reviews().keep_judgements(key_, game(), judgements_);
  stage().announce("review done");
  const auto turning = turning_point(game(), judgements_);
  if (seeks_turning_point_ && turning && tab_ == Tab::Summary) open(*turning);
}

const Judgement* ReviewScene::judgement() const {
  return at_ < length() && judgements_[at_] && is_decision(game(), at_) ? &*judgements_[at_] : nullptr;
}

bool ReviewScene::compares() const { return judgement() && (judgement()->is_error() || judgement()->reason); }

std::optional<Example> ReviewScene::example(Mode of) const {
  if (!judgement()) return std::nullopt;
  return (of == Mode::Better ? Example::better : Example::played)(game().position_after(at_), *judgement());
}

/// Against the computer they are the player's own, and inaccuracies count only where there is nothing worse.
std::vector<std::size_t> ReviewScene::walk() const {
  for (const std::optional<Seat> seat : {lone_human(game().record()), std::optional<Seat>()}) {
    for (const Verdict least : {Verdict::Mistake, Verdict::Inaccuracy}) {
      std::vector<std::size_t> stops;
      for (std::size_t ply = 0; ply < length(); ++ply) {
        const bool theirs = !seat || game().position_after(ply)->seat_to_move() == seat;
        if (theirs && judgements_[ply] && judgements_[ply]->verdict >= least && is_decision(game(), ply))
          stops.push_back(ply);
      }
      if (!stops.empty()) return stops;
    }
  }
  return {};
}

/// The review never rests on a forced pass.
std::optional<std::size_t> ReviewScene::neighbour(int way) const {
  const auto further = [&](std::size_t ply) { return way < 0 ? ply - 1 : ply + 1; };
  std::size_t ply = further(at_);
  while (ply < length() && game().position_after(ply)->must_pass()) ply = further(ply);
  return ply < length() ? std::optional(ply) : std::nullopt;
}

void ReviewScene::put_game(std::size_t count) {
  BoardGame then = game();
  if (count < length()) then.rewind(count);
  put(std::move(then));
  branch_.reset();
  attempt_.reset();
}

void ReviewScene::show_summary() {
  put_game(length());
  tab_ = Tab::Summary;
  mode_ = Mode::Played;
  focus("onward");
}

void ReviewScene::go_to(Place place) {
  if (place.ply >= length()) return;
  if (tab_ == Tab::Summary) tab_ = Tab::Move;
  seeks_turning_point_ = false;
  at_ = place.ply > 0 && game().position_after(place.ply)->must_pass() ? place.ply - 1 : place.ply;
  rows_.follow();
  focus("retry");
  if (place.tried) {
    put_game(at_);
    mode_ = Mode::Trying;
    attempt_ = branch_ = place.tried;
    return play_move(*game().position().notation().parse(tries_.move(*branch_)));
  }
  show_example(Mode::Played);
  if (!judgements_[at_]) return;
  stage().announce("review " + std::to_string(at_ + 1) + " " + game().record().moves[at_] + " " +
                   std::string(name_of(judgements_[at_]->verdict, kVerdicts)));
}

void ReviewScene::open(std::size_t ply) {
  tab_ = Tab::Move;
  go_to({ply});
}

void ReviewScene::step(int way) {
  if (mode_ == Mode::Trying) return step_in_line(way);
  go_to({tab_ == Tab::Summary || !browsing() ? at_ : neighbour(way).value_or(at_)});
}

void ReviewScene::step_in_line(int way) {
  const NodeId here = tries_.keep(shown());
  if (way > 0) {
    const auto next = tries_.next(here);
    if (next && !judging() && !playing_line()) play_move(*game().position().notation().parse(tries_.move(*next)));
    if (next && tries_.verdict(*next)) attempt_ = next;
    return;
  }
  BoardGame then = shown();
  std::size_t count = then.plies().size() - 1;
  if (then.position_after(count)->must_pass()) --count;
  if (count <= at_) return go_to({at_});
  then.rewind(count);
  put(std::move(then));
  if (const NodeId node = tries_.keep(shown()); tries_.verdict(node) || attempt_ == here) attempt_ = node;
}

void ReviewScene::show_example(Mode of) {
  put_game(of == Mode::Played ? count_with(game(), at_) : at_);
  mode_ = of;
  if (of == Mode::Better) play_move(judgement()->best.move());
}

void ReviewScene::play_example(Mode of) {
  const bool is_up = mode_ == of && shown().placements(shown().plies().size()) <= game().placements(at_) + 1;
  show_example(of);
  const Example one = *example(of);
  if (is_up)
    play_line(std::span(one.line).first(one.exhibit.moves > 1 ? one.exhibit.moves : one.line.size()).subspan(1));
}

void ReviewScene::reveal_better() {
  revealed_.insert(at_);
  tab_ = Tab::Move;
  const auto& reason = judgement()->reason;
  const bool was_missed = !reason || reason->played.cells.empty() || reason->played.cells == reason->better.cells;
  show_example(was_missed ? Mode::Better : Mode::Played);
  focus("retry");
}

void ReviewScene::retry() {
  if (at_ >= length()) return;
  put_game(at_);
  tab_ = Tab::Move;
  mode_ = Mode::Seeking;
  focus("board");
  stage().announce("retry");
}

void ReviewScene::show_values() {
  if (answer() && answer()->hint()) {
    const std::span<const Move> line = telling_part(answer()->hint()->moves.front());
    watched_ = line_in_words(line, notation());
    if (mode_ == Mode::Seeking) mode_ = Mode::Watching;
    return play_line(line);
  }
  if (mode_ != Mode::Trying || shown().position().outcome()) {
    if (at_ >= length()) return;
    put_game(at_);
    mode_ = Mode::Seeking;
    revealed_.insert(at_);
  }
  tab_ = Tab::Move;
  if (!judging() && !playing_line()) reveal();
}

void ReviewScene::next_error() {
  for (std::size_t step = tab_ == Tab::Summary ? 0 : 1; step <= length() && length() > 0; ++step) {
    const std::size_t ply = (at_ + step) % length();
    if (judgements_[ply] && judgements_[ply]->is_error() && is_decision(game(), ply)) return open(ply);
  }
  stage().notify(complete_ ? tr("The coach found no mistake in this game.") : tr("The coach has found none so far."));
}

void ReviewScene::tried(const PositionPtr& from, Move move) {
  BoardGame made = shown();
  if (made.plies().back().move != move) made.rewind(made.plies().size() - 1);  // The pass that it forced.
  attempt_ = tries_.keep(made);
  if (mode_ == Mode::Seeking) branch_ = attempt_;
  mode_ = Mode::Trying;
  judge(from, move);
}

void ReviewScene::judged(const Judgement& judgement) {
  tries_.keep_verdict(*attempt_, judgement);
  const bool found = attempt_ == branch_ && !judgement.is_error();
  if (found) revealed_.insert(at_);
  focus(found ? "onward" : "retry");
  const std::vector<Move>& line = judgement.played.line;
  if (line.size() > 1) play_line(std::span(line).subspan(1, 1));
}

bool ReviewScene::intercept(const Input& input) {
  const auto* const key = std::get_if<KeyPress>(&input);
  if (const auto place = key && tab_ == Tab::Moves ? rows_.step({at_, branch_}, key->key) : std::nullopt) {
    go_to(*place);
    return true;
  }
  const auto* const click = std::get_if<PointerPressed>(&input);
  const auto letter = column_typed(input, game().position().size());
  // On a large board M and T are columns too, once a move is asked for.
  const bool types = letter && (takes_moves() || (*letter != 'm' && *letter != 't'));
  const bool clicks = click && tab_ != Tab::Summary && geometry().cell_at(click->at);
  if ((types || clicks) && !takes_moves()) retry();
  if (types) focus("board");
  if (types || clicks) tab_ = Tab::Move;
  return TrialScene::intercept(input);
}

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
    return {verdict_headline(*attempt, notation(), true), try_in_words(*attempt, notation()),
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
  const Phrase mover = seat_name(game().record(), index(game().position_after(at_)->seat_to_move()));
  put_verdict(made, *judged, numbered_move(game(), at_, notation()), mover, notation(), tight);
  if (!judged->reason) return made;
  const ReasonKind kind = judged->reason->kind;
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
  stage().push(
      std::make_unique<RulesOverlay>(stage(), look_.title(), look_.rules(game().record().options), review_keys()));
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
