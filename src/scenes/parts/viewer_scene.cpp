#include "scenes/parts/viewer_scene.hpp"

#include "game/seats.hpp"
#include "library/entries.hpp"
#include "scenes/parts/record_words.hpp"
#include "scenes/parts/table_scene.hpp"

namespace parlour::scenes {

using namespace ui;

namespace {

constexpr Time kReplayStep{800};

}  // namespace

ViewerScene::ViewerScene(House& house, const GameLook& look, StoredGame game)
    : Scene(house.stage), house_(house), look_(look), stored_(std::move(game)), shown_(length()) {
  focus(record().finished() ? "replay" : "play");
}

Phrase ViewerScene::progress(std::size_t move, std::size_t moves) {
  return move == 0 ? tr("The start") : tr("Move {1} of {2}", move, moves);
}

bool ViewerScene::continues() const { return shown_ == length() && is_unfinished_own(stored_); }

void ViewerScene::show(std::size_t count) {
  if (count == shown_ || count > length()) return;
  timeline().finish();
  present(std::exchange(shown_, count) + 1 == count);
  stage().announce("view " + std::to_string(count) + " " + (count == 0 ? "start" : record().moves[count - 1]));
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

std::optional<Resumed> ViewerScene::look_into() {
  next_step_.reset();
  auto game = house_.library.resume(stored_);
  if (game && is_unfinished_own(stored_)) {
    house_.library.mark_helped(game->key);
    stored_.entry.record.assistance.hints = true;
  }
  return game;
}

void ViewerScene::start_copy(Record copy) {
  house_.go(route::Offer{new_start(house_.library, std::move(copy)), [this] { look_into(); }});
}

void ViewerScene::play_on() {
  next_step_.reset();
  if (const auto resumed = continues() ? house_.library.resume(stored_) : std::nullopt)
    return house_.go(route::Offer{{resumed->key, resumed->record}});
  play_anew(played_on(record(), shown_));
}

Widget ViewerScene::scrubber() {
  const auto moves = static_cast<float>(length());
  const auto paint = [along = moves == 0 ? 0 : static_cast<float>(shown_) / moves](Canvas& canvas, Rect rect,
                                                                                   ControlState state) {
    const Rect line = Rect::around(rect.centre(), {rect.w, 6});
    canvas.box(line, 3, colour::kEdge);
    if (along > 0) canvas.box({line.x, line.y, line.w * along, line.h}, 3, colour::kAccent);
    canvas.circle(line.at(along, 0.5F), 11, colour::kPanel);
    canvas.circle(line.at(along, 0.5F), 9, state.hovered ? colour::kAccentHover : colour::kAccent);
  };
  const auto slide = [this, moves](float along) { go_to(std::lround(along * moves)); };
  // The ends of the track lie inside its panel, and a press beside them goes to that end.
  const auto end = [this](std::size_t count) {
    return worked({.act = [this, count] { go_to(count); }, .takes_focus = false}, space()).wide(22);
  };
  return panel(row(0, end(0), worked({.id = "scrubber", .takes_focus = false, .slide = slide}, space(), paint).grow(),
                   end(length())),
               {.inset = {}, .corner = kButtonCorner})
      .high({32, 44});
}

Widgets ViewerScene::transport() {
  const Record& game = record();
  const Phrase no_moves = length() == 0 ? tr("This game has no moves.") : "";
  const Phrase no_playing = over()        ? tr("The game is over. Step back to play on from an earlier move.")
                            : continues() ? ""
                                          : why_not_copied(game);
  const auto review = [this] {
    if (auto held = look_into()) house_.go(route::Review{std::move(*held)});
  };
  const auto save = [this] {
    next_step_.reset();
    house_.go(route::SaveFile{record()});
  };
  return gathered(
      button(step_control(
          "previous", Key::Left, [this] { go_to(shown_ - 1); }, shown_ == 0 ? tr("This is the start.") : "")),
      button({"replay", next_step_ ? trc("viewer", "Pause") : trc("viewer", "Replay"), ' ', [this] { toggle_replay(); },
              no_moves}),
      button(step_control(
          "next", Key::Right, [this] { go_to(shown_ + 1); }, shown_ == length() ? tr("This is the last move.") : "")),
      button({"play", continues() ? tr("Continue") : tr("Play on"), Key::Enter, [this] { play_on(); }, no_playing,
              Look::Main}),
      button({"review", tr("Review"), Shortcut::control('r'), review, no_moves}),
      button({"save", tr("Save"), Shortcut::control('s'), save}));
}

Widget ViewerScene::view() {
  std::vector<Phrase> words = facts();
  words.insert(words.begin(), spoken_date(shown_date(stored_)));
  words.push_back(assistance_words(record().assistance));
  if (record().night) words.push_back(tr("Games night"));
  const auto wheel = [this](int steps) {
    go_to(std::clamp(static_cast<long>(shown_) + steps, 0L, static_cast<long>(length())));
  };
  return with_keys(worked({.takes_focus = false, .scroll = wheel},
                          page(stage(), {look_.title(), joined(words, " · ")}, game_view())),
                   {on_key(Key::Home, [this] { go_to(0); }), on_key(Key::End, [this] { go_to(length()); }),
                    on_key(Shortcut::control('c'), [this] { copy_game(stage(), record()); }),
                    on_key(Key::F2, [this] { stage().announce("table " + description()); })});
}

}  // namespace parlour::scenes
