#include "scenes/games/blackjack/risk_sheet.hpp"

#include <algorithm>
#include <cmath>

#include "coach/blackjack/wording.hpp"
#include "scenes/parts/form.hpp"

namespace parlour::blackjack {

using namespace ui;

namespace {

constexpr std::size_t kEvenings = 100;
constexpr std::size_t kRoundsInEvening = 200;
constexpr std::int64_t kSimulatedMillions = 20;
constexpr std::int64_t kMillion = 1'000'000;

/// The chips won after every few rounds, from the start.
using EveningLine = std::vector<double>;

/// An evening ends early where the bankroll is gone.
EveningLine evening_line(std::span<const PlayedRound> rounds, const BetPlan& plan) {
  constexpr std::size_t kRoundsPerPoint = 5;
  const double ruin = -plan.bankroll.amount();
  EveningLine line{0};
  double won = 0;
  for (std::size_t round = 0; round < rounds.size() && won > ruin; ++round) {
    won = std::max(ruin, won + plan.bet_at(rounds[round].true_count).amount() * rounds[round].gain.amount());
    if ((round + 1) % kRoundsPerPoint == 0 || won == ruin) line.push_back(won);
  }
  return line;
}

std::vector<EveningLine> evening_lines(const std::vector<std::vector<PlayedRound>>& evenings, const BetPlan& plan) {
  std::vector<EveningLine> lines;
  lines.reserve(evenings.size());
  for (const auto& rounds : evenings) lines.push_back(evening_line(rounds, plan));
  std::ranges::sort(lines, {}, [](const EveningLine& line) { return line.back(); });
  return lines;
}

Phrase evenings_sentence(const std::vector<EveningLine>& lines) {
  const auto ahead = std::ranges::count_if(lines, [](const EveningLine& line) { return line.back() > 0; });
  return tr(
      "{1} possible evenings of {2} rounds: {3} end ahead. The best is {4}, the worst {5}, and the straight line is "
      "the average.",
      lines.size(), kRoundsInEvening, ahead, signed_text(lines.back().back(), 0), signed_text(lines.front().back(), 0));
}

/// `lines` run from the worst to the best, and `mean` is what an evening wins on average.
void draw_evenings(Canvas& canvas, Rect rect, const std::vector<EveningLine>& lines, double mean) {
  double reach = 1;
  std::size_t points = 2;
  for (const EveningLine& line : lines) {
    reach = std::max({reach, std::ranges::max(line), -std::ranges::min(line)});
    points = std::max(points, line.size());
  }
  canvas.box(rect, kButtonCorner, colour::kWell);
  rect = rect.inset(10);
  const Rect scale = rect.cut_right(64, 6);
  const auto at = [&](std::size_t point, double won) {
    return rect.at(static_cast<float>(point) / static_cast<float>(points - 1),
                   static_cast<float>(0.5 - won / reach / 2));
  };
  for (const EveningLine& line : lines) {
    const bool extreme = &line == &lines.front() || &line == &lines.back();
    const Colour ink = (line.back() > 0 ? colour::kGood : colour::kBad).faded(extreme ? 1 : 0.3F);
    for (std::size_t point = 1; point < line.size(); ++point)
      canvas.line(at(point - 1, line[point - 1]), at(point, line[point]), extreme ? 1.8F : 1, ink);
  }
  canvas.line(at(0, 0), at(points - 1, 0), 1, colour::kDimText);
  canvas.line(at(0, 0), at(points - 1, std::clamp(mean, -reach, reach)), 2.5F, colour::kAccent);
  const auto mark = [&](double won, Colour ink) {
    const float y = std::clamp(at(0, won).y - 9, scale.y, scale.bottom() - 18);
    canvas.text(signed_text(won, 0), {scale.x, y, scale.w, 18}, type::kLabel.sized(13).in(ink));
    return y;
  };
  const float middle = mark(mean, colour::kAccent);
  for (const double end : {lines.front().back(), lines.back().back()}) {
    if (std::abs(at(0, end).y - 9 - middle) >= 28) mark(end, end > 0 ? colour::kGood : colour::kBad);
  }
}

struct RiskFigure {
  Phrase name;
  Phrase value;
  Phrase note;
};

Phrase rounded_chips(double amount) {
  return chips_text(amount < 100 ? Chips{std::llround(amount * 10)} : Chips::whole(std::llround(amount)));
}

std::array<RiskFigure, 3> risk_figures(const Simulation& result, const BetPlan& plan) {
  const double unit = plan.unit.amount();
  const double win = 100 * unit * result.mean;
  const double ruin = result.risk_of_ruin(plan.bankroll.amount() / unit);
  return {{{tr("Win per 100 rounds"), signed_text(win, std::abs(win) < 100 ? 1 : 0),
            tr("on average, give or take {1}", rounded_chips(100 * unit * result.standard_error))},
           {tr("Spread in 100 rounds"), "±" + rounded_chips(10 * unit * result.deviation), tr("two times in three")},
           {tr("Risk of ruin"), ruin < 0.005 ? tr("under {1}", "1%") : Phrase(percent_text(ruin)),
            tr("of ever losing {1}", chips_text(plan.bankroll))}}};
}

Phrase honest_sentence(const Simulation& result) {
  if (result.mean <= 0) return tr("At this table this ramp loses, and in the end it loses any bankroll.");
  if (result.mean < 2 * result.standard_error) return tr("At this table this ramp about breaks even.");
  // To two figures: it is known no better.
  const double rounds = std::pow(result.deviation / result.mean, 2);
  const double step = std::pow(10, std::floor(std::log10(rounds)) - 1);
  return tr("A count wins little, and slowly: even after {1} rounds without one mistake, one player in six is behind.",
            chips_text(Chips::whole(std::llround(std::round(rounds / step) * step))));
}

/// A step up or down from a large number goes to the next round one.
int stepped_amount(int from, int to) {
  if (from < 10 || std::abs(to - from) != 1) return to;
  int step = 1;
  while (step * 10 <= std::min(from, to)) step *= 10;
  if (step == 10) step = 5;
  return to > from ? (from / step + 1) * step : to / step * step;
}

}  // namespace

RiskSheet::RiskSheet(scenes::House& house, const Setup& setup)
    : Sheet(house.stage, {"bets", tr("Bets and risk"), {1120, 700}, 'b', true}),
      library_(house.library),
      setup_{.rules = setup.rules, .penetration = setup.penetration},
      plan_(bet_plan_of(library_)),
      strategy_(library_, setup.rules, Standard::Count, stage().host().wake),
      returns_(kept_returns(library_, setup_)) {
  plan_.ramp.units.resize(Ramp().units.size(), plan_.ramp.units.back());
  draft_ = plan_;
  if (const Strategy* const strategy = strategy_.get()) start(*strategy);
}

void RiskSheet::start(const Strategy& strategy) {
  const auto deal = [setup = setup_, strategy](const std::stop_token& stop) {
    Dealings dealings{edge_sentence(setup.options(), stop), {}};
    for (std::size_t evening = 0; evening < kEvenings && !stop.stop_requested(); ++evening)
      dealings.evenings.push_back(play_rounds(setup, strategy, Seed{evening}, kRoundsInEvening));
    return dealings;
  };
  dealing_.emplace(deal, stage().host().wake);
  if (returns_) return;
  const auto play_on = [setup = setup_, strategy](const std::stop_token& stop,
                                                  const Job<Returns, Returns>::Report& report) {
    return simulate({.setup = setup,
                     .strategy = strategy,
                     .rounds = kSimulatedMillions * kMillion,
                     .progress = report,
                     .stop = stop});
  };
  simulating_.emplace(play_on, stage().host().wake);
}

void RiskSheet::update() {
  const bool was_working = working();
  if (strategy_.working() && strategy_.get() != nullptr) start(strategy_.awaited());
  if (dealing_ && dealing_->done()) {
    dealings_ = dealing_->take();
    dealing_.reset();
  }
  if (simulating_) {
    for (const Returns& so_far : simulating_->progress()) returns_ = so_far;
    if (simulating_->done()) {
      returns_ = simulating_->take();
      simulating_.reset();
      keep_returns(library_, setup_, *returns_);
    }
  }
  if (was_working && !working()) stage().announce("text " + contents());
}

void RiskSheet::keep_draft() {
  if (std::min(draft_.unit, draft_.bankroll) < kSmallestBet || std::ranges::min(draft_.ramp.units) < 1) return;
  keep_bet_plan(library_, plan_ = draft_);
  if (!working()) stage().announce("text " + contents());
}

Phrase RiskSheet::subtitle() const {
  return tr("These are play chips. {1}, with the cut card at {2}.", felt_lines(setup_.rules)[1],
            percent_text(setup_.penetration / 100.0))
      .then(dealings_ ? tr("{1}.", dealings_->edge) : Phrase());
}

Phrase RiskSheet::contents() const {
  if (!returns_ || !dealings_) return tr("Working it out…");
  const Simulation result = returns_->under(plan_.ramp);
  Phrase words;
  for (const RiskFigure& figure : risk_figures(result, plan_))
    words = words.then(
        trc("a figure: its name, its value and a note", "{1}: {2} ({3}).", figure.name, figure.value, figure.note));
  return words.then(evenings_sentence(evening_lines(dealings_->evenings, plan_))).then(honest_sentence(result));
}

Widget RiskSheet::ramp_fields() {
  const std::size_t steps = draft_.ramp.units.size();
  Widgets fields;
  for (std::size_t step = 0; step < steps; ++step) {
    const int units = draft_.ramp.units[step];
    const Phrase count = (step == 0           ? "≤ "
                          : step + 1 == steps ? "≥ "
                                              : "") +
                         signed_text(static_cast<double>(step + 1), 0);
    const auto set = [this, step](int value) {
      draft_.ramp.units[step] = value;
      keep_draft();
    };
    Widget field = scenes::number_field({"ramp" + std::to_string(step + 1), tr("Units at a true count of {1}", count),
                                         as_phrase(units), units, Ramp::kMostUnits},
                                        set);
    fields.push_back(wide()
                         ? row(10, label(count, type::kLabel, Align::Right).wide(46), std::move(field).wide(0).grow(),
                               label(chips_text(draft_.unit * units), type::kCaption, Align::Right).wide(56))
                               .high(38)
                         : column(2, label(count, type::kLabel.sized(14), Align::Centre), std::move(field).high(34)));
  }
  return column(wide() ? 8 : 2, label(tr("Your ramp: the units to bet at each true count"), type::kCaption),
                grid_of(wide() ? 1 : steps, {6, 6}, std::move(fields)));
}

Widget RiskSheet::chip_fields() {
  const auto field = [this](const char* id, const Phrase& name, Chips& chips, int most) {
    const auto value = static_cast<int>(std::min<std::int64_t>(chips.whole_part(), most));
    const auto set = [this, &chips, value, most](int typed) {
      chips = Chips::whole(std::min(stepped_amount(value, typed), most));
      keep_draft();
    };
    return column(2, label(name, type::kCaption),
                  scenes::number_field({id, name, chips_text(chips), value, most}, set).high(wide() ? 38 : 34));
  };
  return grid_of(wide() ? 1 : 2, {6, 8},
                 gathered(field("unit", tr("Chips in a unit"), draft_.unit, 10'000),
                          field("bankroll", tr("Bankroll"), draft_.bankroll, 10'000'000)));
}

Widget RiskSheet::outlook_view() const {
  if (!returns_ || !dealings_) return middle(label(tr("Working it out…"), type::kCaption, Align::Centre));
  const Simulation result = returns_->under(plan_.ramp);
  const bool roomy = area().w >= 900;
  Widgets figures;
  for (const RiskFigure& figure : risk_figures(result, plan_)) {
    figures.push_back(panel(column(0, label(figure.name, type::kCaption.sized(roomy ? 14 : 13), Align::Centre),
                                   label(figure.value, type::kFigure.sized(roomy ? 30 : 22), Align::Centre),
                                   label(figure.note, type::kCaption.sized(roomy ? 13 : 12), Align::Centre)),
                            {.inset = {6, roomy ? 10.0F : 4}, .colour = colour::kWell, .corner = kButtonCorner}));
  }
  const std::vector<EveningLine> lines = evening_lines(dealings_->evenings, plan_);
  const double mean = result.mean * plan_.unit.amount() * kRoundsInEvening;
  Widget evenings = picture([lines, mean](Canvas& canvas, Rect rect) { draw_evenings(canvas, rect, lines, mean); });
  const Phrase words =
      draft_ != plan_ ? tr("Every number must be 1 or more.")
      : simulating_   ? tr("Playing it out: {1} of {2} million rounds.", result.rounds / kMillion, kSimulatedMillions)
                      : honest_sentence(result);
  return column(roomy ? 8 : 4, grid_of(3, {6, 0}, std::move(figures)), std::move(evenings).high({56, 80}).grow(),
                prose(evenings_sentence(lines), type::kCaption.sized(roomy ? 14 : 13)),
                prose(words, type::kBody.sized(roomy ? 16 : 14)).steady(roomy ? 44 : 36));
}

Widget RiskSheet::body() {
  if (!wide()) return column(6, ramp_fields(), chip_fields(), outlook_view().grow());
  Widget help = prose(tr("Under the count, your bets are graded by this ramp."), type::kCaption).optional();
  return row(area().w >= 900 ? 28 : 14,
             column(12, ramp_fields(), chip_fields(), std::move(help), space()).wide(area().w >= 900 ? 290 : 240),
             outlook_view().wide(0).grow());
}

}  // namespace parlour::blackjack
