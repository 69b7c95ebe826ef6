#include "base/phrase.hpp"

#include "support/catch.hpp"

namespace parlour {
namespace {

class Backwards final : public Catalogue {
 public:
  [[nodiscard]] const char* find(const std::string& context, const std::string& english,
                                 std::optional<long long> count) const override {
    if (english == "{1} beats {2}.") return "{2} thua {1}.";
    if (english == "black") return context == "side" ? "đen" : "?";
    return count ? "{1} nước" : nullptr;
  }
  [[nodiscard]] bool spaces_sentences() const override { return false; }
};

}  // namespace

TEST_CASE("a phrase takes its words and their order from the catalogue, and is English without one") {
  const Phrase phrase = tr("{1} beats {2}.", "Linh", trc("side", "black")).then(trn("{1} move", "{1} moves", 2));
  CHECK(phrase.english() == "Linh beats black. 2 moves");
  CHECK(phrase.in(Backwards()) == "đen thua Linh.2 nước");
  CHECK(phrase.capitalised().in(Backwards()) == "Đen thua Linh.2 nước");
  CHECK(trn("{1} move", "{1} moves", 1).english() == "1 move");
  CHECK(tr("unknown").in(Backwards()) == "unknown");
}

TEST_CASE("a player's name is never translated, and never read as a pattern") {
  CHECK(tr("{1} beats {2}.", "{2}", "black").in(Backwards()) == "black thua {2}.");
}

TEST_CASE("a stored phrase comes back whole, and any part of one is refused") {
  const Phrase phrase = (tr("{1} beats {2}.", "a:1", trn("{1} move", "{1} moves", 3)) + "\n").capitalised();
  const std::string stored = phrase.encoded();
  CHECK(Phrase::decoded(stored) == phrase);
  for (std::size_t length = 0; length < stored.size(); ++length) CHECK(!Phrase::decoded(stored.substr(0, length)));
}

}  // namespace parlour
