// One question after another: a step's drill, the misses that are due, or any hand for as long as one likes.
#pragma once

#include "scenes/games/blackjack/school/classroom.hpp"

namespace parlour::blackjack {

class DrillScene final : public ClassScene {
 public:
  struct Misses {};
  struct Free {};
  using Course = std::variant<Step, Misses, Free>;

  DrillScene(const Classroom& room, Course course);

  [[nodiscard]] std::string name() const override { return "drill"; }

 private:
  struct Asking {
    Question question;
    std::size_t turned = 0;          ///< Of the question's run of cards.
    ui::Time started{};              ///< When the first of them was turned.
    std::optional<ui::Time> took{};  ///< Once the last has gone, or time is up.
    Phrase verdict{};                ///< Once it is answered.
    std::optional<Advice> values{};  ///< While they are shown.

    [[nodiscard]] bool counting() const { return !question.run.empty() && !took; }
  };

  void begin() override;
  void carry_on() override;
  [[nodiscard]] Class contents() override;
  [[nodiscard]] Class counting_class();
  [[nodiscard]] Phrase caption();

  [[nodiscard]] bool is_free() const { return std::holds_alternative<Free>(course_); }
  [[nodiscard]] Attempt attempt(Step step) const;
  void keep(Step step) const;
  void go_on();
  void turn_cards();
  /// None when time is up.
  void answer(std::optional<int> value);

  Course course_;
  std::optional<Examiner> examiner_;
  std::vector<Question> paper_;
  std::optional<Asking> asking_;
  std::vector<bool> outcomes_;
  std::optional<std::chrono::milliseconds> quickest_;
  ui::Tween dealing_;
};

}  // namespace parlour::blackjack
