#include "session/study/study_session.hpp"

#include <algorithm>

#include "library/vault.hpp"
#include "system/calendar.hpp"

namespace parlour {
namespace {

constexpr std::size_t kMostUndone = 50;

/// A line may end on a foul.
BoardGame replayed_line(const Record& setup, const std::vector<std::string>& moves) {
  std::vector<Phrase> ignored;
  return {{.game = setup.game, .options = setup.options, .moves = moves}, &ignored};
}

/// Nobody plays a study, so it counts in no one's statistics. Its title keeps the names.
Record study_of(Record game) {
  std::vector<std::string> names;
  for (const Player& player : game.players) {
    if (!player.name.empty()) names.push_back(player.name);
  }
  Record study{.game = game.game, .options = game.options, .players = {{"", Stranger{}}, {"", Stranger{}}}};
  study.date = today();
  study.details.event = names.empty() ? game.details.event : joined(names, " – ");
  study.ending = replayed_line(game, game.moves.line()).record().ending;
  study.moves = std::move(game.moves);
  return study;
}

}  // namespace

StudySession::StudySession(Library& library, const Subject& subject)
    : library_(library),
      key_(library.new_key()),
      is_study_(subject.stored && parlour::is_study(*subject.stored)),
      turn_(subject.turn),
      record_(turned(checked(subject.record), turn_)) {
  if (subject.stored) library_.vault().writer().link(key_, subject.stored->version);
  if (!is_study_) game_ = subject.stored;
  trace(tree().after(std::min(subject.after.value_or(SIZE_MAX), tree().size())));
  if (!subject.stored && subject.is_new) save();
}

void StudySession::trace(NodeId node) {
  path_ = {node};
  while (path_.back() != NodeId::Root) path_.push_back(tree().parent(path_.back()));
  std::ranges::reverse(path_);
  ply_ = path_.size() - 1;
  for (auto next = tree().children(node); !next.empty(); next = tree().children(next.front()))
    path_.push_back(next.front());
  std::vector<std::string> moves;
  for (const NodeId each : std::span(path_).subspan(1)) moves.push_back(tree().move(each));
  line_ = replayed_line(record_, moves);
  if (line_->position().must_pass()) line_->play(Move::pass());  // A set-up position may begin with one.
  if (line_->plies().size() > moves.size()) path_.push_back(record_.moves.add(path_.back(), "pass"));
  if (path_.back() == tree().end() && record_.ending && !line_->outcome()) line_->end(*record_.ending);
}

void StudySession::go_to(NodeId node) {
  const auto known = std::ranges::find(path_, node);
  if (known == path_.end()) return trace(node);
  ply_ = known - path_.begin();
}

Record StudySession::until_here() const {
  std::vector<std::string> moves = line_->record().moves.line();
  moves.resize(ply_);
  return replayed_line(record_, moves).record();
}

std::variant<BoardEvents, Refusal> StudySession::play(Move move) {
  BoardGame game = *line_;
  game.rewind(ply_);
  if (move.places() && game.position().must_pass()) game.play(Move::pass());
  auto played = game.play(move);
  if (std::holds_alternative<Refusal>(played)) return played;
  NodeId at = node();
  bool grown = false;
  for (std::size_t ply = ply_; ply < game.plies().size(); ++ply) {
    const std::string text = game.record().moves[ply];
    const std::vector<NodeId> next = tree().children(at);
    const auto known = std::ranges::find(next, text, [&](NodeId child) { return tree().move(child); });
    if (known == next.end() && !std::exchange(grown, true)) remember();
    at = known == next.end() ? record_.moves.add(at, text) : *known;
  }
  if (grown) save();
  trace(at);
  return played;
}

void StudySession::promote() {
  remember();
  record_.moves.promote(node());
  save();
  trace(node());
}

void StudySession::remove() {
  remember();
  NodeId gone = node();
  // A forced pass would only come back.
  if (ply_ > 1 && line_->position_after(ply_ - 1)->must_pass()) gone = tree().parent(gone);
  record_.moves.remove(gone);
  save();
  trace(tree().parent(gone));
}

void StudySession::annotate(Notes notes, bool amends) {
  if (notes == tree().notes(node())) return;
  if (!amends) remember();
  record_.moves.annotate(node(), std::move(notes));
  save();
}

void StudySession::entitle(const std::string& title) {
  game_.reset();
  key_ = is_study_ ? key_ : library_.new_key();
  record_ = study_of(std::move(record_));
  record_.details.event = title;
  save();
}

void StudySession::remember() {
  history_.push_back({turned(record_, turn_.inverse()), node()});
  if (history_.size() > kMostUndone) history_.pop_front();
}

void StudySession::undo() {
  Earlier earlier = std::move(history_.back());
  history_.pop_back();
  record_.moves = turned(std::move(earlier.record), turn_).moves;
  save();
  trace(earlier.node);
}

void StudySession::turn(Symmetry symmetry) {
  record_ = turned(std::move(record_), symmetry);
  turn_ = turn_.then(symmetry);
  trace(node());
}

void StudySession::save() {
  Record study = study_of(turned(record_, turn_.inverse()));
  if (game_ && game_->entry.record.moves.line() != study.moves.line()) game_.reset();
  is_study_ = is_study_ || !game_ || is_unfinished_own(*game_);
  if (!game_) record_ = study_of(std::move(record_));
  library_.vault().writer().put(
      key_, std::make_shared<const store::Entry>(store::entry_of(std::move(study), store::Origin::Study)),
      std::nullopt);
}

}  // namespace parlour
