#include "scenes/screens/study/rehearsal_scene.hpp"

#include "library/practice.hpp"
#include "scenes/parts/form.hpp"
#include "scenes/parts/page.hpp"
#include "scenes/parts/record_words.hpp"

namespace parlour::scenes {

using namespace ui;

RehearsalScene::RehearsalScene(House& house, const GameLook& look, const route::Practise& route)
    : Scene(house.stage),
      house_(house),
      study_(route.study),
      game_({.game = study_.game, .options = study_.options}),
      board_(house, timeline(), look, game_, 0) {
  take_side(route.side);
}

void RehearsalScene::take_side(Side side) {
  side_ = side;
  rehearsal_.emplace(study_, side, house_.library.practice().recalls(),
                     std::chrono::floor<std::chrono::seconds>(stamp_now()));
  begin_line();
}

void RehearsalScene::begin_line() {
  under_way_ = rehearsal_->begin_line();
  shown_ = false;
  remark_ = {};
  last_move_ = stage().now();
  game_ = BoardGame({.game = study_.game, .options = study_.options});
  plies_ = 0;
  timeline().finish();
  board_.jump_to(game_, 0);
  focus(under_way_ ? "board" : "next");
  stage().announce("practise due " + std::to_string(rehearsal_->due()));
}

void RehearsalScene::play(Move move) {
  shown_ = false;
  remark_ = {};
  last_move_ = stage().now();
  moves_.follow();
  // A forced pass has been made with the move before it.
  const bool made = game_.plies().size() > plies_++;
  const auto played = made ? BoardEvents{} : game_.play(move);
  if (const auto* events = std::get_if<BoardEvents>(&played); events && !made) {
    timeline().finish();
    board_.show(game_, game_.plies().size(), *events);
    for (const Phrase& line : announcements(*events, game_.position().notation())) stage().announce(line);
  }
  under_way_ = !rehearsal_->line_over() && std::holds_alternative<BoardEvents>(played);
  if (under_way_) return;
  focus("next");
  if (rehearsal_->due() == 0) timeline().cue(Sound::Win, timeline().then({}));
  stage().announce("practise done " + std::to_string(rehearsal_->due()));
}

void RehearsalScene::update() {
  if (!moves_by_itself()) return;
  const Time due = last_move_ + (stage().speed() > 0 ? 1.5 * motion::kComputerPause / stage().speed() : Time{});
  stage().wake_at(std::max(due, stage().now()));
  if (stage().now() < due) return;
  const Move move = rehearsal_->expected();
  rehearsal_->go_on();
  play(move);
  ask_anew();
}

void RehearsalScene::submit(const MoveEntry::Reading& tried) {
  if (!asking() || !seen()) return;
  const bool passes = tried.move == Move::pass() && game_.position().may_pass();
  if (const auto refusal = !tried.move ? kNotAMove : passes ? std::nullopt : game_.position().refusal(*tried.move)) {
    remark_ = board_.refuse(tried, *refusal);
    return;
  }
  const Rehearsal::Answer answer = rehearsal_->answer(*tried.move);
  house_.library.practice().add_recalls(rehearsal_->take_changes());
  if (answer == Rehearsal::Answer::Right) {
    stage().announce("practise right");
    return play(*tried.move);
  }
  const bool wrong = answer == Rehearsal::Answer::Wrong;
  stage().announce(wrong ? "practise wrong" : "practise elsewhere");
  remark_ = board_.refuse(tried, {"", wrong ? msg("{1} is not your move here")
                                      : answer == Rehearsal::Answer::Mirrored
                                          ? msg("{1} is as good, but your study has it turned another way")
                                          : msg("{1} is one of your moves, but another is due")});
}

bool RehearsalScene::intercept(const Input& input) {
  if (!under_way_) return false;
  const MoveEntry::Reading reading = board_.read(input, focused("board"));
  if (reading.used) focus("board");
  if (reading.submitted) submit(reading);
  return reading.used;
}

Status RehearsalScene::status() const {
  if (rehearsal_->questions() == 0) return {tr("Nothing to learn"), tr("This side has no move in the study.")};
  if (!under_way_ && rehearsal_->due() > 0)
    return {tr("The end of the line"), tr("What you missed comes back until you have it right.")};
  if (!under_way_) {
    const auto next = rehearsal_->next_due();
    return {tr("You know it all"), next ? tr("Come back on {1}.", spoken_date(date_of(*next))) : ""};
  }
  if (!asking()) return {tr("The other side moves"), ""};
  if (shown_)
    return {tr("Your turn"), tr("Your study plays {1}.", move_in_words(rehearsal_->expected(), board_.notation()))};
  if (!remark_.empty()) return {tr("Try again"), remark_, colour::kBad};
  return {tr("Your turn"), tr("What does your study play here?")};
}

Widget RehearsalScene::panel_view(bool below) {
  const float gap = gap_in(area());
  const std::size_t known = rehearsal_->questions() - rehearsal_->due();
  const auto bar = [share = static_cast<float>(known) / static_cast<float>(std::max<std::size_t>(
                                                            rehearsal_->questions(), 1))](Canvas& canvas, Rect rect) {
    canvas.box(rect, 4, colour::kWell);
    if (share > 0) canvas.box({rect.x, rect.y, std::max(8.0F, rect.w * share), rect.h}, 4, colour::kGood);
  };
  Widget progress =
      panel(column(6, label(tr("{1} of {2} positions known", known, rehearsal_->questions()), type::kBody),
                   picture(bar).high(8)),
            {.inset = {kPadding, 12}});
  const auto side_answer = [this](Side side) {
    return Question::Answer{std::to_string(index(side)), side_title(side, board_.notation())};
  };
  Widget side = question_field(
      {"side", tr("You play"), {side_answer(Side::First), side_answer(Side::Second)}, std::to_string(index(side_))},
      [this](const std::string& value) { take_side(value == "0" ? Side::First : Side::Second); });
  const auto show = [this] {
    rehearsal_->give_up();
    house_.library.practice().add_recalls(rehearsal_->take_changes());
    shown_ = true;
    stage().announce("hint " + game_.position().notation().text(rehearsal_->expected()));
  };
  const auto again = [this] {
    if (rehearsal_->due() == 0) rehearsal_->ask_all();
    begin_line();
  };
  Widget action =
      under_way_ ? column(gap, board_.entry_field(),
                          button({"show", tr("Show the move"), Shortcut::control('h'), show,
                                  asking() ? "" : tr("It is not your turn.")}))
                 : button({"next", rehearsal_->due() > 0 ? tr("Next line") : tr("Once more"), Key::Enter, again,
                           rehearsal_->questions() == 0 ? tr("This side has no move in the study.") : "", Look::Main});
  // A note might give the next move away.
  const std::string& said = rehearsal_->notes().comment;
  Widget note = said.empty() || (asking() && !shown_)
                    ? moves_.view(game_, board_.notation(), game_.plies().size())
                    : padded({4, 0}, prose(said, type::kCaption.in(colour::kGood))).high(0).grow();
  if (below) {
    return grid_of(2, {gap, gap},
                   gathered(column(gap, status_panel(status()), std::move(progress), std::move(note)),
                            column(gap, std::move(side), space().grow(0.01F), std::move(action))));
  }
  return column(gap, status_panel(status()), std::move(progress), std::move(side), std::move(note), space().grow(0.01F),
                std::move(action));
}

Widget RehearsalScene::view() {
  const auto board = [this] {
    BoardMarks marks;
    if (shown_ && rehearsal_->expected().places()) marks.pointed = {rehearsal_->expected().cell};
    return board_.view(std::move(marks), {asking(), focused("board"), pointer()}, under_way_);
  };
  return with_keys(page(stage(), {tr("Practise"), study_.details.event},
                        beside_board(is_compact(area()), board, [this](bool below) { return panel_view(below); })),
                   {on_key(Shortcut::control('b'), [this] { take_side(other(side_)); })});
}

}  // namespace parlour::scenes
