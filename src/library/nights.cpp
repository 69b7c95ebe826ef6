#include "library/nights.hpp"

#include <algorithm>

#include "library/household.hpp"
#include "library/vault.hpp"
#include "store/nights.hpp"

namespace parlour {

std::vector<Record> past_nights(Library& library, store::Page page) {
  return library.vault().read([&](store::Database& database) { return store::past_nights(database, page); });
}

Night fit_for_all(Library& library, Night night) {
  if (library.household().may_bet(night.players)) return night;
  for (Night::Event& event : night.programme) {
    if (find_game(event.game).seating == Seating::Table) event.options.set("rules", "simple");
  }
  return night;
}

}  // namespace parlour
