#include "library/settings.hpp"

#include "library/vault.hpp"
#include "store/progress.hpp"

namespace parlour {
namespace {

/// The names are stored.
constexpr std::array<Named<Section>, 9> kSections{{{"window", Section::Window},
                                                   {"preferences", Section::Preferences},
                                                   {"view", Section::View},
                                                   {"files", Section::Files},
                                                   {"blackjack", Section::Blackjack},
                                                   {"setup.night", Section::NightSetup},
                                                   {"household", Section::Household},
                                                   {"study", Section::Study},
                                                   {"engines", Section::Engines}}};

}  // namespace

Options& Settings::values(Section section) {
  const auto [found, fresh] = sections_.try_emplace(section);
  if (fresh) {
    found->second =
        vault_.read([&](store::Database& database) { return store::settings(database, name_of(section, kSections)); });
  }
  return found->second;
}

void Settings::set(Section section, std::string_view name, std::optional<std::string_view> value) {
  Options& all = values(section);
  if (all.text(name) == value) return;
  value ? all.set(name, *value) : all.erase(name);
  vault_.write([section, name = std::string(name), value = all.text(name)](store::Database& database) {
    store::set(database, name_of(section, kSections), name, value);
  });
}

}  // namespace parlour
