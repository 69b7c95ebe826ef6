// A study's moves as text: the main line in rows, each variation indented below the move that it replaces, and notes.
#pragma once

#include "session/study/study_session.hpp"
#include "ui/list.hpp"

namespace parlour::scenes {

class TreeView {
 public:
  /// Brings the present move back into view.
  void follow() { following_ = true; }
  /// `shown` is the notation of the window. In a large tree only the present line is unfolded.
  [[nodiscard]] ui::Widget view(const StudySession& study, const Notation& shown, std::function<void(NodeId)> pick);

 private:
  ui::List rows_{28};
  bool following_ = true;
};

/// Such as "5. c4 !", for the study's present move.
[[nodiscard]] Phrase present_move(const StudySession& study, const Notation& shown);

}  // namespace parlour::scenes
