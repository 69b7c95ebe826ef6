#include "scenes/library/viewer_scene.hpp"

#include "library/library.hpp"
#include "scenes/files/file_commands.hpp"
#include "scenes/library/game_card.hpp"
#include "scenes/review/opening.hpp"
#include "scenes/table/opening.hpp"

namespace parlour::scenes {

using namespace ui;

namespace {

constexpr Time kReplayStep{800};

}  // namespace

ViewerScene::ViewerScene(House& house, store::StoredGame stored)
    : Scene(house.stage), house_(house), stored_(std::move(stored)), shown_(length()) {}

Record ViewerScene::record_so_far() const {
  Record record = entry().record;
  record.moves.resize(shown_);
  if (shown_ < length()) record.forfeit.reset();
  return record;
}

Phrase ViewerScene::progress() const { return shown_ == 0 ? tr("The start") : tr("Move {1} of {2}", shown_, length()); }

bool ViewerScene::continues() const { return shown_ == length() && entry().origin == store::Origin::Played && !over(); }

void ViewerScene::show(std::size_t count) {
  if (count == shown_ || count > length()) return;
  timeline().finish();
  present(std::exchange(shown_, count) + 1 == count);
  stage().announce("view " + std::to_string(count) + " " + (count == 0 ? "start" : entry().record.moves[count - 1]));
}

void ViewerScene::go_to(std::size_t count) {
  next_step_.reset();
  show(count);
  focus(over() ? "replay" : "play");
}

void ViewerScene::toggle_replay() {
  if (std::exchange(next_step_, std::nullopt)) return;
  if (shown_ == length()) show(0);
  next_step_ = stage().now() + kReplayStep / 2;
}

void ViewerScene::update() {
  if (next_step_ && stage().now() >= *next_step_) {
    show(shown_ + 1);
    const Time motion = stage().speed() > 0 ? timeline().remaining() / stage().speed() : Time{};
    next_step_ = stage().now() + std::max(kReplayStep, motion + motion::kComputerPause);
    if (shown_ == length()) next_step_.reset();
  }
  if (next_step_) stage().wake_at(*next_step_);
}

void ViewerScene::play_on() {
  next_step_.reset();
  if (const auto resumed = continues() ? house_.library.resume(stored_) : std::nullopt) {
    return resume_game(house_, resumed->key, resumed->game.record);
  }
  Record record = record_so_far();
  record.date = today();
  // Going on from a chosen move is an undo, and must not earn a star.
  record.assistance = record.moves.empty() ? Assistance{} : Assistance{record.assistance.hints, true};
  record.night.reset();
  if (record.clocks) record.clocks = Clocks::wound(record.clocks->control);
  play_anew(std::move(record));
}

std::vector<ui::Control> ViewerScene::controls() {
  const Rect room = transport().buttons;
  const bool two_rows = room.h > 1.5F * kButtonHeight;
  const std::vector<Rect> places = grid(room, two_rows ? 3 : 6, two_rows ? 2 : 1, 8);
  const auto copy = [this] {
    stage().host().copy(clipboard_text(entry().record));
    stage().notify(tr("The game is on the clipboard."));
  };
  const auto opener = [this](void (*open)(House&, const Record&)) {
    return [this, open] {
      next_step_.reset();
      open(house_, entry().record);
    };
  };
  const Phrase no_moves = length() == 0 ? tr("This game has no moves.") : "";
  return {{"previous", places[0], trc("step", "Back"), Key::Left, [this] { go_to(shown_ - 1); }, Look::Button,
           shown_ == 0 ? tr("This is the start.") : "", true, true},
          {"replay", places[1], next_step_ ? trc("viewer", "Pause") : trc("viewer", "Replay"), ' ',
           [this] { toggle_replay(); }, Look::Button, no_moves},
          {"next", places[2], trc("step", "Next"), Key::Right, [this] { go_to(shown_ + 1); }, Look::Button,
           shown_ == length() ? tr("This is the last move.") : "", true, true},
          {"play", places[3], continues() ? tr("Continue") : tr("Play on"), Key::Enter, [this] { play_on(); },
           Look::Main, over() ? tr("The game is over. Step back to play on from an earlier move.") : ""},
          {"review", places[4], tr("Review"), Shortcut::control('r'), opener(review_game), Look::Button, no_moves},
          {"save", places[5], tr("Save"), Shortcut::control('s'), opener(save_to_a_file)},
          back_control(page_layout(area()), Key::Escape, [this] { stage().pop(); }),
          {.shortcut = Key::Home, .act = [this] { go_to(0); }},
          {.shortcut = Key::End, .act = [this] { go_to(length()); }},
          {.shortcut = Shortcut::control('c'), .act = copy},
          {.shortcut = Key::F2, .act = [this] { stage().announce("table " + description()); }}};
}

Rect ViewerScene::track() const {
  const Rect room = transport().scrubber;
  return Rect::around(room.centre(), {room.w - 44, 6});
}

bool ViewerScene::intercept(const Input& input) {
  const auto* const click = std::get_if<PointerPressed>(&input);
  const auto* const moved = std::get_if<PointerMoved>(&input);
  if (std::holds_alternative<PointerReleased>(input)) dragging_ = false;
  if (click) dragging_ = transport().scrubber.contains(click->at);
  if (dragging_ && (click || moved)) {
    const float along = std::clamp(((click ? click->at : moved->at).x - track().x) / track().w, 0.0F, 1.0F);
    go_to(std::lround(along * static_cast<float>(length())));
    return true;
  }
  if (const auto* wheel = std::get_if<Scrolled>(&input)) {
    go_to(std::clamp(static_cast<long>(shown_) + wheel->steps, 0L, static_cast<long>(length())));
  }
  return false;
}

void ViewerScene::paint(Canvas& canvas) {
  const Page page = page_layout(area());
  std::vector<Phrase> words = facts();
  words.insert(words.begin(), spoken_date(shown_date(stored_)));
  words.push_back(assistance_words(entry().record.assistance));
  if (entry().record.night) words.push_back(tr("Games night"));
  draw_heading(
      canvas, page,
      {find_game(entry().record.game).info->title, joined(words, " · "), false, hovering(page.back), focused(kBack)});
  paint_game(canvas);

  const Rect room = transport().scrubber;
  const Rect line = track();
  const float along = length() == 0 ? 0 : static_cast<float>(shown_) / static_cast<float>(length());
  canvas.panel(room, kButtonCorner);
  canvas.box(line, 3, colour::kEdge);
  if (along > 0) canvas.box({line.x, line.y, line.w * along, line.h}, 3, colour::kAccent);
  canvas.circle(line.at(along, 0.5F), 11, colour::kPanel);
  canvas.circle(line.at(along, 0.5F), 9, dragging_ || hovering(room) ? colour::kAccentHover : colour::kAccent);
}

}  // namespace parlour::scenes
