#include "scenes/screens/study/editor_scene.hpp"

#include "library/settings.hpp"
#include "rules/board_position.hpp"
#include "scenes/parts/board_panels.hpp"
#include "scenes/parts/page.hpp"
#include "scenes/screens/study/ways_on.hpp"

namespace parlour::scenes {

using namespace ui;

namespace {

constexpr std::array<std::string_view, 2> kEditedOptions{"size", "rules"};

std::string side_code(std::optional<Side> side) { return side ? std::to_string(index(*side) + 1) : "none"; }

}  // namespace

EditorScene::EditorScene(House& house, const GameLook& look, const route::Editor& route)
    : Scene(house.stage), house_(house), look_(look) {
  for (const std::string_view name : kEditedOptions) {
    if (const auto value = route.record.options.text(name)) options_.set(name, *value);
  }
  set_up(diagram_of(BoardGame(route.record).position()));
  focus("board");
}

const BoardArt& EditorScene::art() const { return look_.art(options_, house_.library.settings().of(Section::View)); }

void EditorScene::set_up(const Diagram& diagram) {
  diagram_ = diagram;
  board_.emplace(timeline(), diagram_);
  entry_.emplace(diagram_.size);
  stage().announce("position " + to_text(diagram_));
}

void EditorScene::put(Cell cell) {
  std::optional<Side>& content = diagram_.cells[cell.row * diagram_.size + cell.column];
  content = content == piece_ ? std::nullopt : piece_;
  timeline().finish();
  board_->jump_to(diagram_);
  if (content) timeline().cue(art().traits().solid_pieces ? Sound::Stone : Sound::Pen);
  stage().announce("position " + to_text(diagram_));
}

void EditorScene::choose(const std::string& question, const std::string& value) {
  const auto side = value == "none" ? std::nullopt : std::optional(value == "1" ? Side::First : Side::Second);
  if (question == "put") {
    piece_ = side;
  } else if (question == "mover") {
    diagram_.to_move = *side;
    stage().announce("position " + to_text(diagram_));
  } else if (options_.text(question) != value) {
    options_.set(question, value);
    if (question == "size") set_up(diagram_of(*usual_start()));
  }
}

void EditorScene::paste() {
  try {
    const BoardGame game(open_text(stage().host().paste(), {.overrule = {.game = look_.game}}).record);
    options_.set("size", std::to_string(game.position().size()));
    set_up(diagram_of(game.position()));
  } catch (const InputError& error) {
    stage().notify(tr("Nothing was pasted: {1}.", error.phrase()));
  }
}

Record EditorScene::record() const {
  Record record{.game = look_.game, .options = options_, .date = today()};
  if (diagram_ != diagram_of(*usual_start())) record.options.set("position", to_text(diagram_));
  return checked(std::move(record));
}

bool EditorScene::intercept(const Input& input) {
  const Notation notation = house_.shown(usual_start()->notation());
  const MoveEntry::Reading reading = entry_->read(input, board_geometry(art(), frame_, diagram_.size), notation,
                                                  art().traits().keypad, focused("board"));
  if (reading.used) focus("board");
  if (reading.moved) stage().announce("cursor " + notation.text(*entry_->cursor()));
  if (!reading.submitted) return reading.used;
  const bool on_a_cell = reading.move && reading.move->places() && on_board(reading.move->cell, diagram_.size);
  on_a_cell ? put(reading.move->cell) : stage().notify(tr("{1}.", kNotAMove.said_of(in_quotes(reading.typed))));
  return true;
}

std::vector<Question> EditorScene::questions() const {
  std::vector<Question::Answer> sides;
  for (const Side side : {Side::First, Side::Second})
    sides.push_back({side_code(side), side_title(side, usual_start()->notation())});
  std::vector<Question> all{{"put", tr("A click puts down"), sides, side_code(piece_)},
                            {"mover", tr("To move"), sides, side_code(diagram_.to_move)}};
  all.front().answers.push_back({"none", tr("Nothing")});
  for (const OptionInfo& option : find_game(look_.game).info->options) {
    const auto chosen = options_.text(option.name);
    if (!chosen || option.offers.empty()) continue;
    Question& question = all.emplace_back(Question{std::string(option.name), option.label, {}, *chosen});
    for (const Offer& offer : option.offers) question.answers.push_back({std::string(offer.value), offer.label});
  }
  return all;
}

Widget EditorScene::panel_view(bool below) {
  const float gap = gap_in(area());
  Phrase fault;
  Phrase unplayable;
  try {
    if (record().finished()) unplayable = tr("The game is over.");
  } catch (const BadOption& error) {
    unplayable = fault = tr("{1}.", error.in_file().capitalised());
  } catch (const InputError& error) {
    unplayable = fault = tr("{1}.", error.phrase().capitalised());
  }
  Widgets fields;
  for (const Question& question : questions())
    fields.push_back(
        question_field(question, [this, name = question.name](const std::string& value) { choose(name, value); }));
  const auto study = [this] {
    stage().pop();
    house_.go(route::Study{{.record = record(), .is_new = record().options.has("position")}});
  };
  const auto clear = [this] { set_up({diagram_.size, std::vector<std::optional<Side>>(diagram_.cells.size())}); };
  const auto field = [this](Canvas& canvas, Rect rect) { entry_->draw(canvas, rect, art().traits().keypad); };
  Widget actions = column(
      gap, entry_->typing() ? picture(field).high(kLowestButton) : prose(fault, type::kCaption.in(colour::kBad)),
      grid_of(2, {gap, gap},
              gathered(button({"clear", tr("Empty board"), Key::Delete, clear}),
                       button({"start", tr("The start"), Key::Home, [this] { set_up(diagram_of(*usual_start())); }}),
                       button({"play", tr("Play it"), Shortcut::control('p'),
                               [this] { offer_opponents(house_, record()); }, unplayable}),
                       button({"study", tr("Study it"), Shortcut::control('a'), study, fault, Look::Main}))));
  Widget form = column(is_compact(area()) ? 4 : 16, std::move(fields));
  if (below) return grid_of(2, {gap, gap}, gathered(std::move(form), column(0, space(), std::move(actions))));
  return column(
      gap, panel(std::move(form), {.inset = is_compact(area()) ? Vec{8, 8} : Vec{kPadding, kPadding}}),
      padded({4, 4},
             prose(tr("A second click takes a piece away. Ctrl+B changes colour, and Ctrl+V pastes a position."),
                   type::kCaption))
          .optional(),
      space().grow(0.01F), std::move(actions));
}

Widget EditorScene::view() {
  const auto paint = [this](Canvas& canvas, Rect rect, ControlState state) {
    BoardMarks marks;
    if (state.focused && canvas.shows_keys()) marks.cursor = entry_->cursor();
    const auto cell = pointer() ? board_geometry(art(), rect, diagram_.size).cell_at(*pointer()) : std::nullopt;
    if (cell && piece_ && !diagram_.at(*cell)) marks.ghost = {*cell, *piece_};
    board_->draw(canvas, art(), rect, house_.shown(usual_start()->notation()), marks);
  };
  const auto board = [this, paint] {
    return worked({.id = "board", .spoken = tr("Board")}, reserved(frame_, space()), paint);
  };
  const auto other_piece = [this] { piece_ = piece_ == Side::First ? Side::Second : Side::First; };
  return with_keys(page(stage(), {tr("Edit board"), look_.title()},
                        beside_board(is_compact(area()), board, [this](bool below) { return panel_view(below); })),
                   {on_key(Shortcut::control('v'), [this] { paste(); }), on_key(Shortcut::control('b'), other_piece)});
}

}  // namespace parlour::scenes
