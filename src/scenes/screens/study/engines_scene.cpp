#include "scenes/screens/study/engines_scene.hpp"

#include "scenes/parts/asking/chooser.hpp"
#include "scenes/parts/dialog.hpp"
#include "scenes/parts/page.hpp"
#include "session/study/engines.hpp"
#include "system/command_line.hpp"
#include "system/files.hpp"

namespace parlour::scenes {

using namespace ui;

namespace {

/// Many engines look for their weights where they are started.
std::string command_for(const std::filesystem::path& file) {
  const auto quoted = [](const std::string& word) {
    std::string text = "'";
    for (const char c : word) text += c == '\'' ? "'\\''" : std::string{c};
    return text + "'";
  };
  return "env -C " + quoted(file.parent_path().string()) + " " + quoted("./" + file.filename().string());
}

Phrase protocol_title(Protocol protocol) {
  if (protocol == Protocol::Gomocup) return tr("Gomoku") + " · Gomocup";
  return tr("Othello") + (protocol == Protocol::NBoard ? " · NBoard" : " · GTP");
}

}  // namespace

void EnginesScene::update() {
  if (const auto file = std::exchange(picked_, std::nullopt)) ask_protocol(*file);
  if (!test_ || !test_->done()) return;
  try {
    verdict_ = tr("{1} works: it answered with {2}.", tested_, std::exchange(test_, std::nullopt)->take());
  } catch (const InputError& error) {
    verdict_ = tr("{1}.", error.phrase().capitalised());
    failed_ = true;
  }
  stage().announce((failed_ ? "engine failed " : "engine works ") + verdict_);
}

void EnginesScene::test(const Player& engine) {
  keep_engine(house_.library, engine);
  const std::vector<Player> all = known_engines(house_.library);
  rows_.reveal(selected_ = std::ranges::find(all, engine.name, &Player::name) - all.begin());
  tested_ = engine.name;
  verdict_ = tr("{1} is thinking…", tested_);
  failed_ = false;
  test_.emplace([role = *engine.engine()](const std::stop_token& stop) { return try_engine(role, stop); },
                stage().host().wake);
}

void EnginesScene::ask_protocol(const std::filesystem::path& file) {
  std::string name = clean_line(file.filename().string());
  const std::vector<Player> all = known_engines(house_.library);
  for (int copy = 2; std::ranges::count(all, name, &Player::name) > 0; ++copy)
    name = clean_line(file.filename().string()) + " " + std::to_string(copy);
  std::vector<Control> choices;
  for (const Protocol protocol : {Protocol::NBoard, Protocol::Gtp, Protocol::Gomocup}) {
    choices.push_back(
        choice(protocol_title(protocol), static_cast<char>('1' + choices.size()),
               [this, engine = Player{name, OutsideEngine{protocol, command_for(file)}}] { test(engine); }));
  }
  choices.push_back(choice(tr("Cancel"), Key::Escape));
  ask(stage(), Dialog::Content{
                   "protocol", tr("What does it speak?"),
                   tr("This starts {1} as a program. Add only engines that you trust.", quoted_name(file.filename())),
                   std::move(choices)});
}

void EnginesScene::ask_arguments(const Player& engine) {
  const std::vector<std::string> words = split_command(engine.engine()->command);
  if (words.size() < 4) return;
  const std::string program = command_for(std::filesystem::path(words[2]) / words[3].substr(2));
  const auto accept = [this, engine, program](const std::string& arguments) -> Phrase {
    const OutsideEngine changed{engine.engine()->protocol, program + " " + arguments};
    try {
      static_cast<void>(split_command(changed.command));
    } catch (const InputError& error) {
      return tr("{1}.", error.phrase().capitalised());
    }
    test({engine.name, changed});
    return {};
  };
  const std::string& command = engine.engine()->command;
  stage().push(std::make_unique<Prompt>(
      stage(), tr("Arguments"), tr("What follows the program's name"),
      trimmed(std::string_view(command).substr(std::min(program.size(), command.size()))), accept));
}

Widget EnginesScene::view() {
  const std::vector<Player> all = known_engines(house_.library);
  selected_ = std::min(selected_, all.empty() ? 0 : all.size() - 1);
  const Player chosen = all.empty() ? Player{} : all[selected_];
  const auto make_row = [this, all](std::size_t place) {
    return list_row(middle(column(0, label(all[place].name, type::kLabel),
                                  label(protocol_title(all[place].engine()->protocol), type::kCaption))),
                    place == selected_, [this, place] { selected_ = place; });
  };
  const auto add = [this] {
    house_.go(route::ChooseFile{.title = tr("Choose the engine's program"),
                                .take = [this](const std::filesystem::path& file) {
                                  picked_ = file;
                                  return Phrase();
                                }});
  };
  const auto step = [this, count = all.size()](Key key) {
    return on_key(key, [this, key, count] { rows_.reveal(selected_ = rows_.step(selected_, count, key).value_or(0)); });
  };
  const auto remove = [this, chosen] {
    forget_engine(house_.library, chosen);
    test_.reset();
    verdict_ = {};
  };
  const Phrase none = all.empty() ? tr("No engine has been added.") : "";
  Widget list = all.empty()
                    ? middle(prose(tr("Add another program's engine by its file. You can then play it, or ask it for a "
                                      "second opinion on the study board."),
                                   type::kBody.in(colour::kDimText), Align::Centre))
                    : rows_.view(all.size(), make_row);
  Widget body =
      column(kGap, panel(std::move(list), {.inset = {kPadding, kGap}}).high(130).grow(1, 360),
             middle(prose(verdict_.empty() ? " " : verdict_, type::kCaption.in(failed_ ? colour::kBad : colour::kGood)))
                 .steady(40),
             buttons({{"test", trc("an engine", "Test"), 't', [this, chosen] { test(chosen); }, none},
                      {"arguments", tr("Arguments"), 'a', [this, chosen] { ask_arguments(chosen); }, none},
                      {"remove", tr("Delete"), Key::Delete, remove, none},
                      {"add", tr("Add an engine"), Key::Enter, add, {}, Look::Main}}));
  return with_keys(page(stage(), {tr("Outside engines")},
                        row(0, space().grow(0.01F), std::move(body).wide({0, 720}), space().grow(0.01F))),
                   {step(Key::Up), step(Key::Down)});
}

}  // namespace parlour::scenes
