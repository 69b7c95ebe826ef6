#include "scenes/library/viewer_scene.hpp"

#include "play/archive.hpp"
#include "play/seats.hpp"
#include "rules/board_position.hpp"
#include "scenes/board/board_words.hpp"
#include "scenes/catalogue.hpp"
#include "scenes/files/file_commands.hpp"
#include "scenes/library/game_card.hpp"
#include "scenes/overlays/dialog.hpp"
#include "scenes/table/opening.hpp"

namespace parlour::scenes {

using namespace ui;

namespace {

constexpr Time kReplayStep{800};

}  // namespace

ViewerScene::ViewerScene(House& house, store::StoredGame stored)
    : Scene(house.stage),
      house_(house),
      stored_(std::move(stored)),
      game_(stored_.entry.record),
      art_(scene_entry(game_.record().game).art(game_.record().options, house.archive.remembered("view"))),
      view_(timeline(), diagram_of(game_.position())),
      shown_(length()) {
  if (shown_ > 0) view_.recall(game_.plies().back().events);
  focus(game_.position().outcome() ? "replay" : "play");
}

bool ViewerScene::continues() const {
  return shown_ == length() && stored_.entry.origin == store::Origin::Played && !position().outcome();
}

void ViewerScene::show(std::size_t count) {
  if (count == shown_ || count > length()) return;
  timeline().finish();
  const bool one_forward = count == shown_ + 1;
  shown_ = count;
  if (one_forward) {
    view_.show(game_.plies()[count - 1].events, art_);
  } else {
    view_.jump_to(diagram_of(position()));
    if (count > 0) view_.recall(game_.plies()[count - 1].events);
  }
  list_.follow();
  const std::string move = count == 0 ? "start" : notation().text(game_.plies()[count - 1].move);
  stage().announce("view " + std::to_string(count) + " " + move);
}

void ViewerScene::go_to(std::size_t count) {
  next_step_.reset();
  show(count);
  if (!position().outcome()) focus("play");
}

void ViewerScene::toggle_replay() {
  if (std::exchange(next_step_, std::nullopt)) return;
  if (shown_ == length()) show(0);
  next_step_ = stage().now() + kReplayStep / 2;
}

void ViewerScene::update() {
  if (next_step_ && stage().now() >= *next_step_) {
    show(shown_ + 1);
    next_step_ = shown_ < length() ? std::optional(stage().now() + kReplayStep) : std::nullopt;
  }
  if (next_step_) stage().wake_at(*next_step_);
}

void ViewerScene::play_on() {
  next_step_.reset();
  if (const auto resumed = continues() ? house_.archive.resume(stored_) : std::nullopt) {
    return resume_game(house_, resumed->key, resumed->game.record);
  }
  Record record = game_.record();
  record.moves.resize(shown_);
  record.assistance = {};
  record.seed = house_.next_seed();
  record.date = play::today();
  const auto start_with = [&house = house_, record](std::vector<Participant> players) {
    Record seated = record;
    seated.players = std::move(players);
    start_game(house, play::BoardGame(std::move(seated)).record());
  };
  if (stored_.entry.origin == store::Origin::Played) return start_with(record.players);
  // Other people's names stay with the game that they played.
  std::vector<Participant> against_computer(2);
  against_computer[index(other(position().seat_to_move()))].control = Computer{play::kUsualLevel};
  const std::string text =
      capitalised(notation().side(position().to_move())) + " is to move, in a new game. The stored one stays as it is.";
  stage().push(std::make_unique<Dialog>(
      stage(), Dialog::Content{"confirm",
                               "Play on from here",
                               text,
                               {{"Against the computer", Key::Enter, [=] { start_with(against_computer); }},
                                {"Two players", '2', [=] { start_with({}); }},
                                {"Cancel", Key::Escape}}}));
}

std::vector<ui::Control> ViewerScene::controls() {
  const BoardLayout places = layout();
  const std::vector<Rect> rows = grid(places.buttons, 1, 2, 8);
  const std::vector<Rect> steps = grid(rows[0], 3, 1, 8);
  Rect main = rows[1];
  const Rect save = main.cut_right(steps[2].w, 8);
  const auto copy = [this] {
    stage().host().copy(play::clipboard_text(game_.record()));
    stage().notify("The game is on the clipboard.");
  };
  const auto save_game = [this] {
    next_step_.reset();
    save_to_a_file(house_, game_.record());
  };
  return {{"previous", steps[0], "Back", Key::Left, [this] { go_to(shown_ - 1); }, Look::Button,
           shown_ == 0 ? "This is the start." : "", true, true},
          {"replay", steps[1], next_step_ ? "Pause" : "Replay", ' ', [this] { toggle_replay(); }, Look::Button,
           length() == 0 ? "This game has no moves." : ""},
          {"next", steps[2], "Next", Key::Right, [this] { go_to(shown_ + 1); }, Look::Button,
           shown_ == length() ? "This is the last move." : "", true, true},
          {"play", main, continues() ? "Continue" : "Play on", Key::Enter, [this] { play_on(); }, Look::Main,
           position().outcome() ? "The game is over. Step back to play on from an earlier move." : ""},
          {"save", save, "Save", Shortcut::control('s'), save_game},
          back_control(page_layout(area()), Key::Escape, [this] { stage().pop(); }),
          {.shortcut = Key::Home, .act = [this] { go_to(0); }},
          {.shortcut = Key::End, .act = [this] { go_to(length()); }},
          {.shortcut = Shortcut::control('c'), .act = copy},
          {.shortcut = Key::F2, .act = [this] {
             play::BoardGame until_here = game_;
             until_here.rewind(shown_);
             stage().announce("table " + described(until_here, notation()));
           }}};
}

Rect ViewerScene::track() const {
  Rect line = layout().entry.inset(22, 0);
  return Rect::around(line.centre(), {line.w, 6});
}

bool ViewerScene::intercept(const Input& input) {
  const auto* const click = std::get_if<PointerPressed>(&input);
  const auto* const moved = std::get_if<PointerMoved>(&input);
  if (std::holds_alternative<PointerReleased>(input)) dragging_ = false;
  if (click) dragging_ = layout().entry.contains(click->at);
  if (dragging_ && (click || moved)) {
    const float along = std::clamp(((click ? click->at : moved->at).x - track().x) / track().w, 0.0F, 1.0F);
    go_to(std::lround(along * static_cast<float>(length())));
    return true;
  }
  if (const auto count = click ? list_.move_at(click->at) : std::nullopt) go_to(*count);
  if (const auto* wheel = std::get_if<Scrolled>(&input)) {
    if (layout().moves.contains(wheel->at)) {
      list_.scroll(wheel->steps);
    } else {
      go_to(std::clamp(static_cast<long>(shown_) + wheel->steps, 0L, static_cast<long>(length())));
    }
  }
  return false;
}

Status ViewerScene::status() const {
  const std::string headline =
      shown_ == 0 ? "The start" : "Move " + std::to_string(shown_) + " of " + std::to_string(length());
  if (const auto outcome = position().outcome()) {
    return {headline,
            outcome->winner ? card(position().seat_of(*outcome->winner)).name + " won." : "The game was drawn."};
  }
  if (continues()) return {headline, "This game is not finished."};
  return {headline, "Playing on starts a new game from here. This one stays."};
}

PlayerCard ViewerScene::card(Seat seat) const {
  const Side side = position().side_of(seat);
  const std::string colour = capitalised(notation().side(side));
  const std::vector<store::Listing>& seats = stored_.entry.seats;
  const std::string name = index(seat) < seats.size() ? seats[index(seat)].name : "";
  PlayerCard card{side, name.empty() ? colour : name, name.empty() ? "Unnamed" : colour};
  card.to_move = !position().outcome() && position().seat_to_move() == seat;
  if (card.to_move) card.line = "To move";
  if (art_.traits().counts_pieces) card.figure = std::to_string(view_.count(side));
  return card;
}

void ViewerScene::paint_scrubber(Canvas& canvas, Rect rect) const {
  const Rect line = track();
  const float along = length() == 0 ? 0 : static_cast<float>(shown_) / static_cast<float>(length());
  canvas.panel(rect, kButtonCorner);
  canvas.box(line, 3, colour::kEdge);
  if (along > 0) canvas.box({line.x, line.y, line.w * along, line.h}, 3, colour::kAccent);
  canvas.circle(line.at(along, 0.5F), 11, colour::kPanel);
  canvas.circle(line.at(along, 0.5F), 9, dragging_ || hovering(rect) ? colour::kAccentHover : colour::kAccent);
}

void ViewerScene::paint(Canvas& canvas) {
  const Page page = page_layout(area());
  const BoardLayout places = layout();
  const std::string size = std::to_string(position().size());
  const std::string date = spoken_date(play::shown_date(stored_));
  const std::string rules = capitalised(game_.record().options.text("rules").value_or(""));
  std::vector<std::string> facts{date, rules, size + " × " + size, assistance_words(game_.record().assistance)};
  std::erase(facts, "");
  draw_heading(canvas, page,
               {std::string(play::find_game(game_.record().game).info->title), joined(facts, " · "), false,
                hovering(page.back), focused(kBack)});
  view_.draw(canvas, art_, places.board, notation(), {.last = last_placed(game_, shown_)});
  for (const Seat seat : {Seat::One, Seat::Two})
    draw_player_card(canvas, places.players[index(seat)], art_, card(seat));
  draw_status(canvas, places.status, status());
  list_.draw(canvas, places.moves, game_, notation(), shown_);
  paint_scrubber(canvas, places.entry);
}

}  // namespace parlour::scenes
