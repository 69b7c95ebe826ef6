#include "scenes/screens/setup/options_scene.hpp"

#include "scenes/parts/faces.hpp"
#include "scenes/parts/page.hpp"

namespace parlour::scenes {

using namespace ui;

using namespace std::chrono_literals;

OptionsScene::OptionsScene(House& house, const GameLook& look, Choices& choices)
    : Scene(house.stage), look_(look), choices_(choices), most_fields_(choices.questions().size()) {
  if (most_fields_ > 0) focus(choices.questions().front().name);
  ask_for_note();
}

void OptionsScene::ask_for_note() {
  const auto note = look_.setup_note;
  if (!note || most_fields_ == 0) return;
  note_job_.emplace(
      [note, options = choices_.game_options()](const std::stop_token& stop) { return note(options, stop); },
      stage().host().wake);
}

void OptionsScene::update() {
  for (const Question& question : choices_.questions()) {
    if (focused(question.name)) meaning_ = meaning(question);
  }
  for (const char* const id : {"minutes1", "seconds1", "minutes2", "seconds2"}) {
    if (focused(id))
      meaning_ =
          tr("Minutes for the whole game, and seconds added after each move. Whoever runs out loses. Each player may "
             "have a time of their own, or none.");
  }
  if (std::exchange(announced_, meaning_) != meaning_) stage().announce("text " + meaning_);
  if (!note_job_ || !note_job_->done()) return;
  note_ = note_job_->take();
  note_job_.reset();
}

Phrase OptionsScene::meaning(const Question& question) const {
  if (question.name == "side") return tr("That side moves first.");
  if (question.name == "hints") return tr("Give hints to one player only, to make the game more even.");
  return look_.explain ? look_.explain(question.name, choices_.game_options()) : "";
}

void OptionsScene::set_clock(std::size_t place, TimeControl control) {
  auto& clocks = choices_.clocks();
  const bool together = place == 0 && clocks[0] == clocks[1];
  clocks[place] = control == TimeControl{} ? std::nullopt : std::optional(control);
  if (together) clocks[1] = clocks[0];
}

Widget OptionsScene::clock_field(std::size_t place) {
  constexpr int kMostMinutes = 600;
  constexpr int kMostSeconds = 600;
  const TimeControl clock = choices_.clocks()[place].value_or(TimeControl{});
  const auto minutes = static_cast<int>(clock.start / 1min);
  const auto seconds = static_cast<int>(clock.increment / 1s);
  const Player& player = choices_.players()[place];
  const Phrase caption =
      tr("Clock: {1}", player.character() && player.character()->fair ? tr("Fair match") : short_name(player));
  const std::string seat = std::to_string(place + 1);
  const auto set_minutes = [this, place, clock, seat](int value) {
    focus("minutes" + seat);
    set_clock(place, {value * 1min, value == 0 ? 0s : clock.increment});
  };
  const auto set_seconds = [this, place, clock, seat](int value) {
    focus("seconds" + seat);
    set_clock(place, {clock.start, value * 1s});
  };
  const Phrase time =
      clock == TimeControl{}
          ? tr("Off")
          : tr("{1} min",
               Phrase::numeral(exact_text(std::chrono::duration<double, std::ratio<60>>(clock.start).count())));
  return column(
      2, label(caption, type::kCaption),
      row(6, number_field({"minutes" + seat, caption, time, minutes, kMostMinutes}, set_minutes).wide(0).grow(),
          number_field({"seconds" + seat, caption, tr("+{1} s", seconds), seconds, kMostSeconds}, set_seconds)
              .wide(0)
              .grow())
          .grow(1, 42));
}

Widget OptionsScene::form(std::size_t columns) {
  const bool compact = is_compact(area());
  Widgets fields;
  // Pointing at a field is asking what it means.
  const auto add = [&](const std::string& id, Widget field) {
    fields.push_back(worked({.takes_focus = false, .hover = [this, id] { focus(id); }}, std::move(field)));
  };
  for (const Question& question : choices_.questions()) {
    add(question.name, question_field(question, [this, name = question.name](const std::string& value) {
          focus(name);
          choices_.choose(name, value);
          ask_for_note();
        }));
  }
  most_fields_ = std::max(most_fields_, fields.size());
  while (fields.size() < most_fields_) fields.push_back(space());
  if (choices_.is_duel()) {
    while (columns == 2 && fields.size() % columns != 0) fields.push_back(space());
    for (const std::size_t place : {0U, 1U}) add("minutes" + std::to_string(place + 1), clock_field(place));
  }

  const Control done{"done", tr("Done"), Key::Enter, [this] { stage().pop(); }, {}, Look::Main};
  Widget words =
      panel(middle(prose(
                most_fields_ == 0 && !choices_.is_duel() ? tr("There is nothing to set in the simple game.") : meaning_,
                type::kBody.sized(compact ? 14 : 16))),
            {.inset = {12, 4}, .colour = colour::kWell});
  return column(
      compact ? 6 : 20, grid_of(columns, {compact ? 12.0F : 24, compact ? 2.0F : 12}, std::move(fields)),
      std::move(words).high({56, compact ? 64.0F : 84}),
      row(12, middle(prose(note_, type::kCaption.in(colour::kText))).wide(0).high(0).grow(), button(done).wide(160)));
}

Widget OptionsScene::view() {
  const std::size_t columns = most_fields_ > 8 && area().w >= 760 ? 3 : 2;
  return page(stage(), {look_.title(), tr("More choices")},
              form_card(area(), form(columns).wide({400, 370 * static_cast<float>(columns)})));
}

}  // namespace parlour::scenes
