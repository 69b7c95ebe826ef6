// What the school's screens share: whose school it is, what it keeps of them, and the frame of a class.
#pragma once

#include "coach/blackjack/questions.hpp"
#include "library/strategies.hpp"
#include "scenes/games/blackjack/parts/pieces.hpp"
#include "scenes/parts/faces.hpp"
#include "scenes/route/house.hpp"

namespace parlour::blackjack {

inline constexpr Level kTeacher{7};

class Classroom {
 public:
  /// A pupil who is kept from betting has the simple game, whatever `table` says.
  Classroom(scenes::House& house, Player pupil, const Options& table);

  [[nodiscard]] scenes::House& house() const { return *house_; }
  [[nodiscard]] const Player& pupil() const { return pupil_; }
  /// Of the free drill.
  [[nodiscard]] const Rules& table() const { return table_; }
  /// Of the steps.
  [[nodiscard]] Rules rules() const { return school_rules(table_.set); }
  [[nodiscard]] Deck deck() const { return deck_of(house_->preferences); }

  [[nodiscard]] Transcript transcript() const;
  [[nodiscard]] Weaknesses weaknesses() const;
  /// The keys of this path's misses that have come due.
  [[nodiscard]] std::set<std::string> due() const;
  [[nodiscard]] std::optional<Begun> begun(Step step) const;

  void keep(Step step, const std::optional<Begun>& begun) const;
  /// Stores an answer, and announces the verdict.
  void note(const Question& question, bool right) const;
  /// Stores an attempt, and announces it.
  void keep(const Attempt& attempt) const;

 private:
  scenes::House* house_;
  Player pupil_;
  Rules table_;
};

/// A felt, the teacher's words below it, and a row of buttons.
class ClassScene : public ui::Scene {
 public:
  [[nodiscard]] bool working() const final { return !begun_; }
  void update() final;
  void entered() override { update(); }

 protected:
  struct Class {
    Phrase caption;
    ui::Widget marks{};  ///< Above the felt.
    ui::Widget felt{};
    Phrase words{};
    Mood mood = Mood::AtEase;
    ui::Widget actions{};
  };

  ClassScene(Classroom room, Phrase title, const Rules& rules, Standard standard);

  /// Once the strategy is there, which may take its indices a moment.
  virtual void begin() = 0;
  virtual void carry_on() {}
  [[nodiscard]] virtual Class contents() = 0;

  [[nodiscard]] const Classroom& room() const { return room_; }
  [[nodiscard]] const Strategy& strategy() { return strategy_.awaited(); }
  /// Takes this screen's place.
  void pass_to(std::unique_ptr<Scene> next);
  /// A move has its letter, a number is typed, and any other answer has a letter by its place.
  [[nodiscard]] ui::Widget answer_buttons(const Question& question, const std::function<void(int)>& answer);
  /// The gold button in the middle, with the focus called "go-on".
  [[nodiscard]] static ui::Widget onward(Phrase label, std::function<void()> act, ui::Widget before = {},
                                         ui::Widget after = {}, ui::Shortcut key = ui::Key::Enter);
  /// A new question, on which the focus rests where a stray Enter does nothing.
  void pose(const Question& question);

 private:
  [[nodiscard]] ui::Widget view() final;
  bool intercept(const ui::Input& input) final;

  Classroom room_;
  Phrase title_;
  KeptStrategy strategy_;
  Phrase shown_;  ///< The latest question's exhibit, in words.
  bool begun_ = false;
  bool minus_ = false;  ///< It has been typed, and a digit is awaited.
};

/// "Right." or "Not quite.", and why.
[[nodiscard]] Phrase verdict_words(const Question& question, bool right);

}  // namespace parlour::blackjack
