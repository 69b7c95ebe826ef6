// The settings' list of outside engines: add one by its file, test it, and take it away.
#pragma once

#include "scenes/route/house.hpp"
#include "system/job.hpp"
#include "ui/list.hpp"

namespace parlour::scenes {

class EnginesScene final : public ui::Scene {
 public:
  explicit EnginesScene(House& house) : Scene(house.stage), house_(house) {}

  [[nodiscard]] std::string name() const override { return "engines"; }
  [[nodiscard]] bool working() const override { return test_.has_value(); }
  void update() override;

 private:
  [[nodiscard]] ui::Widget view() override;
  void ask_protocol(const std::filesystem::path& file);
  void ask_arguments(const Player& engine);
  /// It is kept, and then tried.
  void test(const Player& engine);

  House& house_;
  std::size_t selected_ = 0;
  ui::List rows_{56};
  std::optional<std::filesystem::path> picked_;
  Phrase verdict_;
  bool failed_ = false;
  std::string tested_;
  std::optional<Job<std::string>> test_;
};

}  // namespace parlour::scenes
