// The ways that lead from a study to a table, the clipboard or a file.
#pragma once

#include "scenes/route/house.hpp"
#include "session/study/study_session.hpp"

namespace parlour::scenes {

/// Asks who is to play, and begins a new game from the end of `record`, whose own players are not seated. `then` runs
/// if it is sat down to.
void offer_opponents(House& house, const Record& record, const std::function<void()>& then = {});

/// The present line, or on the main line the whole game.
void copy_line(ui::Stage& stage, const StudySession& study);
void offer_sharing(House& house, const StudySession& study);

}  // namespace parlour::scenes
