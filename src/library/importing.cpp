#include "library/importing.hpp"

#include <algorithm>
#include <future>
#include <unordered_map>
#include <utility>

#include "base/system_reason.hpp"
#include "store/explorer/explorer.hpp"
#include "store/games.hpp"
#include "system/files.hpp"
#include "system/unicode.hpp"

namespace parlour {
namespace {

bool is_stated(const std::optional<Ending>& ending) { return ending && !ending->by_the_rules(); }

/// Some formats name the winner, and not the cause.
bool end_alike(const std::optional<Ending>& one, const std::optional<Ending>& other) {
  if (!one || !other) return one == other;
  const auto vague = [](const Ending& ending) {
    return ending.by_the_rules() || ending.cause == Ending::Cause::Stated;
  };
  return one->winner == other->winner && (one->cause == other->cause || vague(*one) || vague(*other));
}

template <class Item>
void add_missing(std::vector<Item>& own, const std::vector<Item>& more) {
  for (const Item& item : more) {
    if (std::ranges::count(own, item) == 0) own.push_back(item);
  }
}

/// Adds the notes and variations of a tree with the same main line. False if the two say different things of a move.
bool graft(MoveTree& own, const MoveTree& more) {
  for (std::vector<std::pair<NodeId, NodeId>> open{{NodeId::Root, NodeId::Root}}; !open.empty();) {
    const auto [ours, theirs] = open.back();
    open.pop_back();
    Notes notes = own.notes(ours);
    const Notes& said = more.notes(theirs);
    if (said.comment.find(notes.comment) != std::string::npos) notes.comment = said.comment;
    if (notes.comment.find(said.comment) == std::string::npos) return false;
    add_missing(notes.marks, said.marks);
    add_missing(notes.foreign, said.foreign);
    own.annotate(ours, std::move(notes));
    std::vector<NodeId> unmet = own.children(ours);
    for (const NodeId child : more.children(theirs)) {
      const auto same = std::ranges::find(unmet, more.move(child), [&](NodeId node) { return own.move(node); });
      open.emplace_back(same == unmet.end() ? own.add(ours, more.move(child)) : *same, child);
      if (same != unmet.end()) unmet.erase(same);
    }
  }
  return true;
}

/// The stored game with all that another copy says of it; none if the two disagree, and so are different games.
std::optional<Record> completed(const store::Entry& stored, const Record& copy) {
  Record record = stored.record;
  if (is_stated(copy.ending) && !end_alike(record.ending, copy.ending)) {
    if (is_stated(record.ending) || (record.finished() && record.from_start)) return std::nullopt;
    record.ending = copy.ending;
    record.from_start = false;  // A file's word earns no star.
  }
  if (!copy.moves.is_bare() && !graft(record.moves, copy.moves)) return std::nullopt;
  for (const auto field : {&Details::event, &Details::round, &Details::place}) {
    if ((record.details.*field).empty()) record.details.*field = copy.details.*field;
  }
  if (record.details.ranks.empty()) record.details.ranks = copy.details.ranks;
  return record;
}

/// The copy, unless that would undo a choice of setup: what release 1.0 did not understand, it left as usual.
std::optional<Record> corrected(const Record& stored, const Record& copy) {
  const Options usual = find_game(stored.game).complete({});
  for (const auto& [name, value] : stored.options.all()) {
    if (value != usual.text(name) && value != copy.options.text(name)) return std::nullopt;
  }
  return copy;
}

/// Takes from `copies` the stored game that `copy` is, if it is one of them.
std::optional<Twin> take_twin(store::Database& database, std::vector<store::Copy>& copies, const store::Entry& copy) {
  enum class Likeness : std::uint8_t { EndsAlike, EndsOtherwise, Misread };
  for (const Likeness likeness : {Likeness::EndsAlike, Likeness::EndsOtherwise, Likeness::Misread}) {
    for (auto each = copies.begin(); each != copies.end(); ++each) {
      if (likeness == Likeness::EndsAlike && !end_alike(each->ending, copy.record.ending)) continue;
      auto stored = store::find(database, each->number);
      if (!stored) continue;
      const bool misread = store::fingerprint_of(stored->entry.record) != copy.fingerprint;
      if (misread && stored->entry.origin != store::Origin::Imported) continue;  // What was played here was not read.
      auto whole = misread ? corrected(stored->entry.record, copy.record) : completed(stored->entry, copy.record);
      if (!whole || misread != (likeness == Likeness::Misread)) continue;
      copies.erase(each);
      const bool gains = *whole != stored->entry.record;
      stored->entry.record = std::move(*whole);
      stored->entry.fingerprint = copy.fingerprint;
      return Twin{std::move(*stored), gains};
    }
  }
  return std::nullopt;
}

/// By fingerprint, the games that were stored before an import and that none of its games has met yet.
using Unmet = std::unordered_map<std::int64_t, std::vector<store::Copy>>;

/// Looks in `unmet`, which learns from `earlier` or else from the database.
std::optional<Twin> find_twin(store::Database& database, const store::Entry& copy, Unmet& unmet, const Unmet& earlier) {
  const auto under = [&](std::int64_t fingerprint) {
    const auto [copies, first] = unmet.try_emplace(fingerprint);
    if (first)
      copies->second = earlier.contains(fingerprint) ? earlier.at(fingerprint) : copies_of(database, fingerprint);
    return take_twin(database, copies->second, copy);
  };
  if (auto twin = under(copy.fingerprint)) return twin;
  const auto rough = store::rough_fingerprint_of(copy.record);
  return rough ? under(*rough) : std::nullopt;
}

/// All or nothing, in the database and in the arguments.
void write_batch(store::Database& database, const std::vector<store::Entry>& entries, Unmet& unmet,
                 ImportReport& total) {
  store::Transaction transaction(database);
  const Stamp now = stamp_now();
  ImportReport report = total;
  Unmet changed;
  for (const store::Entry& entry : entries) {
    const auto twin = find_twin(database, entry, changed, unmet);
    ++(twin ? report.known : report.added);
    if (!twin) store::put(database, entry, now);
    if (!twin || !twin->gains) continue;
    store::revise(database, twin->whole);
    ++report.completed;
  }
  store::update_explorer(database);
  transaction.commit();
  total = std::move(report);
  for (auto& [fingerprint, copies] : changed) unmet[fingerprint] = std::move(copies);
}

}  // namespace

ImportReport import_file(store::Keeper& keeper, const std::filesystem::path& file, const ReadOptions& options,
                         const std::function<void(const ImportReport&)>& after_batch, const std::string& collection) {
  // Large enough to spread the cost of a commit, and small enough that a window's save waits only a moment.
  constexpr std::size_t kBatch = 2000;
  // A deleted collection's games must not be taken for copies.
  for (bool more = true; more && !options.stop.stop_requested();)
    keeper.use([&](store::Database& database) { more = store::purge(database); }, {.stop = options.stop});
  const std::string name = collection.empty() ? collection_for(file) : collection;
  ImportReport report;
  Unmet unmet;
  std::vector<store::Entry> batch;
  std::future<void> writing;  // One batch is written while the next is read and replayed.
  const auto write = [&] {
    if (writing.valid()) writing.get();
    writing = std::async(std::launch::async, [&, entries = std::exchange(batch, {})] {
      if (entries.empty() || options.stop.stop_requested()) return;
      keeper.use([&](store::Database& database) { write_batch(database, entries, unmet, report); },
                 {.stop = options.stop});
      if (after_batch) after_batch(report);
    });
  };
  ReadReport read = read_each(file, options, [&](std::size_t /*number*/, Record game) {
    batch.push_back(store::entry_of(std::move(game), store::Origin::Imported));
    batch.back().collection = name;
    if (batch.size() == kBatch) write();
  });
  write();
  writing.get();
  report.read = std::move(read);
  return report;
}

std::vector<std::filesystem::path> files_to_import(const std::filesystem::path& path) {
  namespace fs = std::filesystem;
  std::error_code error;
  if (!fs::is_directory(path, error)) return {path};
  std::vector<fs::path> files;
  for (fs::recursive_directory_iterator each(path, fs::directory_options::skip_permission_denied, error), end;
       !error && each != end; each.increment(error)) {
    std::error_code ignored;
    if (each->path().filename().string().starts_with('.')) {
      each.disable_recursion_pending();
    } else if (each->is_regular_file(ignored) && looks_like_a_game_file(each->path())) {
      files.push_back(each->path());
    }
  }
  if (error) throw InputError(tr("{1} cannot be read ({2})", quoted_name(path), system_reason(error)));
  if (files.empty()) throw InputError(tr("{1} holds no file of games", quoted_name(path)));
  std::ranges::sort(files);
  return files;
}

std::string collection_for(const std::filesystem::path& path) {
  std::error_code ignored;
  std::filesystem::path whole = std::filesystem::absolute(path, ignored).lexically_normal();
  if (!whole.has_filename()) whole = whole.parent_path();
  return clean_line((std::filesystem::is_directory(whole, ignored) ? whole.filename() : whole.stem()).string());
}

std::optional<Twin> stored_twin(store::Database& database, const Record& copy) {
  Unmet unmet;
  return find_twin(database, store::entry_of(copy, store::Origin::Imported), unmet, {});
}

}  // namespace parlour
