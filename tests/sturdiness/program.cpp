#include "sturdiness/program.hpp"

#include <thread>

#include "game/blackjack/replay.hpp"
#include "game/board_game.hpp"
#include "scenes/games/blackjack/parts/sheet.hpp"
#include "scenes/router/router.hpp"

namespace parlour::sturdiness {

Program::Program(const std::filesystem::path& data_folder, Seed seed, std::string& clipboard,
                 ui::Typesetter& typesetter)
    : library(data_folder, [] {}),
      stage({.paste = [&clipboard] { return clipboard; },
             .copy = [&clipboard](const std::string& text) { clipboard = text; }},
            typesetter),
      house{stage, library, Random(seed)} {
  scenes::open_house(house);
  scenes::load_preferences(house, {});
}

Program::~Program() {
  stage.presented();
  library.flush();
}

ui::Drawing Program::turn(ui::Time elapsed) {
  stage.advance(now_ += elapsed);
  library.poll();
  scenes::tell_news(house);
  stage.update();
  ui::Drawing drawing = stage.draw();
  stage.presented();
  return drawing;
}

const scenes::TableScene* Program::table() const {
  for (const ui::Scene* scene : stage.stack()) {
    if (const auto* found = dynamic_cast<const scenes::TableScene*>(scene)) return found;
  }
  return nullptr;
}

void Program::await_computer() {
  constexpr ui::Time kLongestPause{400};
  const scenes::TableScene* const scene = table();
  const auto mover = scene == stage.top() ? mover_in(scene->record()) : std::nullopt;
  if (!mover || Player{"", *mover}.is_human()) return;
  const std::size_t moves = scene->record().moves.size();
  stage.advance(now_ += std::max(kLongestPause, scene->timeline().remaining() / std::max(stage.speed(), 0.1) * 1.01));
  for (stage.update(); stage.top() == scene && scene->record().moves.size() == moves && !scene->record().finished();
       stage.update()) {
    std::this_thread::sleep_for(std::chrono::microseconds(100));
  }
}

void Program::type(std::string_view text) {
  for (const char c : text) {
    stage.handle(c == '\n' ? ui::KeyPress{ui::Key::Enter} : ui::KeyPress{.character = static_cast<char32_t>(c)});
  }
}

std::optional<Role> mover_in(const Record& record) {
  if (record.finished() || find_game(record.game).seating == Seating::Table) return std::nullopt;
  const BoardGame game(record);
  if (game.position().outcome()) return std::nullopt;
  return record.players[index(game.position().seat_to_move())].role;
}

std::string typed_move(const Record& record, Random& random) {
  if (find_game(record.game).seating == Seating::Table) {
    Record copy = record;
    const auto key = blackjack::key_of(random.pick(blackjack::replay(copy).legal_actions()));
    return key ? lower(key->label()) : "\n";
  }
  const BoardGame game(record);
  if (game.position().outcome()) return "";
  const Move move = random.pick(game.position().legal_moves());
  return move.places() ? game.position().notation().text(move) + "\n" : "";
}

}  // namespace parlour::sturdiness
