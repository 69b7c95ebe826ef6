#include "recipes.hpp"

#include <cmath>
#include <stdexcept>

namespace parlour::sounds {
namespace {

using namespace std::chrono_literals;

constexpr Seconds kDryRoom = 25ms;
constexpr Seconds kMusicRoom = 130ms;
constexpr double kMiddleC = 261.63;

Body felt() { return {{{150, 14ms, 1}, {265, 10ms, 0.7}, {430, 7ms, 0.4}}, 3ms}; }
Body clay_chip() { return {{{1180, 4ms, 0.5}, {2640, 7ms, 1}, {4130, 6ms, 0.8}, {5870, 4ms, 0.45}}, 200us}; }
Body slate_stone() { return {{{2380, 4ms, 1}, {3410, 3ms, 0.7}, {5150, 2ms, 0.35}}, 200us}; }
Body thick_board() {
  return {{{236, 22ms, 0.6}, {418, 19ms, 0.8}, {655, 15ms, 1}, {987, 11ms, 0.8}, {1460, 8ms, 0.7}}, 600us};
}
Body plastic_disc() { return {{{470, 9ms, 0.6}, {1090, 7ms, 1}, {1730, 5ms, 0.6}, {2860, 3ms, 0.3}}, 700us}; }
Body table_edge() { return {{{190, 34ms, 1}, {372, 24ms, 0.8}, {585, 14ms, 0.5}, {910, 8ms, 0.2}}, 3ms}; }

/// Middle C on a bar that is tuned as a marimba's is, with the octave of a resonator that rings on.
Body tuned_bar(Seconds ring) {
  return {{{kMiddleC, ring, 1},
           {kMiddleC * 2.003, ring * 0.7, 0.2},
           {kMiddleC * 4, ring / 5, 0.16},
           {kMiddleC * 9.9, ring / 22, 0.04}},
          3ms};
}

/// The same note on a small steel bar, whose overtones are out of tune as a glockenspiel's are.
Body chime(Seconds ring) {
  return {{{kMiddleC, ring, 1}, {kMiddleC * 2.76, ring / 3, 0.22}, {kMiddleC * 5.4, ring / 9, 0.06}}, 300us};
}

struct Note {
  Seconds at;
  int semitones;  ///< Above middle C.
  double force;
  Seconds ring;
};

Track tune(Seconds length, const std::vector<Note>& notes, Body (*instrument)(Seconds) = tuned_bar) {
  Track track(length);
  for (const Note& note : notes)
    track.strike(note.at, instrument(note.ring), note.force, std::exp2(note.semitones / 12.0));
  return track.echo(kMusicRoom, 0.22);
}

/// Notes a `step` apart that grow louder. The last rings on.
std::vector<Note> rising(Seconds step, const std::vector<int>& semitones, Seconds ring) {
  std::vector<Note> notes;
  for (const int pitch : semitones) {
    const auto place = static_cast<double>(notes.size());
    notes.push_back({step * place, pitch, 0.5 + 0.5 * place / static_cast<double>(semitones.size()), 70ms});
  }
  notes.back().ring = ring;
  return notes;
}

Track card_slide() {
  return Track(290ms)
      .rub(0ms, {45ms, 170ms, 3300, 1500, 0.3}, 1)
      .rub(150ms, {6ms, 50ms, 800, 500}, 0.6)
      .strike(152ms, felt(), 0.09)
      .echo(kDryRoom, 0.12);
}

Track card_turn() {
  return Track(220ms)
      .rub(0ms, {55ms, 40ms, 900, 2600, 0.2}, 0.35)
      .rub(68ms, {1ms, 22ms, 3000, 2000, 0.4}, 1.3)
      .rub(88ms, {2ms, 40ms, 1100, 600}, 1)
      .strike(88ms, felt(), 0.22, 1.2)
      .echo(kDryRoom, 0.14);
}

Track chips() {
  struct Clack {
    Seconds at;
    double force;
    double pitch;
  };
  Track track(320ms);
  track.strike(0ms, felt(), 0.4);
  for (const Clack clack : {Clack{0ms, 0.8, 1}, Clack{52ms, 1, 0.94}, Clack{89ms, 0.6, 1.07}, Clack{141ms, 0.75, 0.98},
                            Clack{166ms, 0.35, 1.03}, Clack{183ms, 0.16, 1.04}}) {
    track.strike(clack.at, clay_chip(), clack.force, clack.pitch).rub(clack.at, {300us, 7ms, 3600, 3000}, clack.force);
  }
  return track.echo(kDryRoom, 0.2);
}

Track stone() {
  return Track(220ms)
      .strike(0ms, slate_stone(), 1)
      .strike(0ms, thick_board(), 0.75)
      .rub(0ms, {300us, 12ms, 2400, 1400}, 2.5)
      .strike(24ms, slate_stone(), 0.14, 1.04)  // It rocks once as the finger leaves it.
      .echo(kDryRoom, 0.2);
}

Track flip() {
  return Track(120ms)
      .rub(0ms, {12ms, 14ms, 1200, 2000}, 0.5)
      .strike(14ms, plastic_disc(), 1)
      .strike(14ms, felt(), 0.35, 1.3)
      .echo(kDryRoom, 0.12);
}

Track pen() {
  return Track(270ms)
      .strike(0ms, plastic_disc(), 0.1, 0.8)
      .rub(2ms, {25ms, 85ms, 1900, 2900, 0.7}, 1)
      .rub(108ms, {22ms, 100ms, 2700, 1800, 0.7}, 0.85)
      .echo(kDryRoom, 0.12);
}

Track refusal() {
  return Track(330ms).strike(0ms, table_edge(), 1).strike(105ms, table_edge(), 0.85, 0.84).echo(kDryRoom, 0.12);
}

Track greeting() { return tune(700ms, {{0ms, 7, 0.7, 70ms}, {120ms, 12, 0.8, 140ms}}); }

/// A peg driven home, and the open fifth above it.
Track corner() {
  return tune(900ms, {{0ms, -5, 0.8, 110ms}, {70ms, 7, 0.6, 170ms}, {76ms, 14, 0.6, 190ms}})
      .strike(0ms, thick_board(), 0.15);
}

Track long_flip() { return tune(750ms, rising(55ms, {12, 14, 16, 19}, 130ms)); }

Track great_flip() {
  return tune(1200ms, rising(48ms, {4, 7, 9, 12, 14, 16, 19, 21, 24}, 200ms)).strike(390ms, tuned_bar(200ms), 0.5);
}

/// One note for each stone, ending a step short of the octave.
Track four() { return tune(800ms, rising(80ms, {12, 16, 19, 23}, 130ms)); }

Track natural() {
  return tune(1100ms, {{0ms, 19, 0.7, 90ms}, {110ms, 24, 0.8, 220ms}, {118ms, 28, 0.5, 220ms}}, chime);
}

Track tick() { return Track(60ms).strike(0ms, plastic_disc(), 1, 1.5).echo(kDryRoom, 0.05); }

Track star() { return tune(1200ms, rising(45ms, {19, 24, 28, 31, 36}, 230ms), chime); }

Track medal() {
  return tune(1400ms,
              {{0ms, 24, 0.7, 110ms}, {130ms, 19, 0.6, 110ms}, {260ms, 28, 0.8, 260ms}, {266ms, 12, 0.5, 260ms}},
              chime);
}

Track win() {
  return tune(1400ms, {{0ms, 7, 0.6, 130ms},
                       {100ms, 12, 0.7, 150ms},
                       {200ms, 16, 0.75, 170ms},
                       {310ms, 19, 0.85, 260ms},
                       {316ms, 0, 0.5, 280ms},
                       {322ms, 24, 0.35, 240ms}});
}

Track loss() {
  return tune(1400ms, {{0ms, 7, 0.8, 160ms}, {200ms, 3, 0.75, 170ms}, {430ms, 0, 0.8, 250ms}, {438ms, -9, 0.4, 250ms}});
}

Track draw() { return tune(1100ms, {{0ms, 7, 0.8, 160ms}, {190ms, 7, 0.7, 230ms}, {196ms, 2, 0.55, 230ms}}); }

/// A call on the fifth, then the chords of C, F, G and C again, the last one spread.
Track fanfare() {
  return tune(2600ms, {{0ms, 7, 0.6, 80ms},
                       {110ms, 7, 0.5, 80ms},
                       {220ms, 7, 0.6, 80ms},
                       {330ms, 12, 0.8, 200ms},
                       {336ms, 4, 0.45, 200ms},
                       {342ms, -12, 0.4, 200ms},
                       {660ms, 17, 0.75, 150ms},
                       {666ms, 9, 0.45, 150ms},
                       {672ms, -7, 0.4, 150ms},
                       {880ms, 19, 0.8, 150ms},
                       {886ms, 11, 0.45, 150ms},
                       {892ms, -5, 0.4, 150ms},
                       {1100ms, 24, 0.8, 380ms},
                       {1106ms, 0, 0.5, 380ms},
                       {1112ms, 16, 0.45, 340ms},
                       {1118ms, 7, 0.4, 340ms},
                       {1260ms, 28, 0.2, 220ms},
                       {1340ms, 31, 0.17, 220ms},
                       {1420ms, 36, 0.14, 260ms}});
}

}  // namespace

// What comes often or in a wave is quieter, and so is hiss, to which the ear is keen.
Track synthesise(ui::Sound sound) {
  switch (sound) {
    case ui::Sound::CardSlide: return card_slide().finish(26);
    case ui::Sound::CardTurn: return card_turn().finish(25);
    case ui::Sound::Chips: return chips().finish(24);
    case ui::Sound::Stone: return stone().finish(19);
    case ui::Sound::Flip: return flip().finish(28);
    case ui::Sound::Pen: return pen().finish(27);
    case ui::Sound::Refusal: return refusal().finish(20);
    case ui::Sound::Greeting: return greeting().finish(23);
    case ui::Sound::Corner: return corner().finish(21);
    case ui::Sound::LongFlip: return long_flip().finish(24);
    case ui::Sound::GreatFlip: return great_flip().finish(20);
    case ui::Sound::Four: return four().finish(22);
    case ui::Sound::Natural: return natural().finish(21);
    case ui::Sound::Tick: return tick().finish(31);
    case ui::Sound::Star: return star().finish(21);
    case ui::Sound::Medal: return medal().finish(20);
    case ui::Sound::Win: return win().finish(17);
    case ui::Sound::Loss: return loss().finish(20);
    case ui::Sound::Draw: return draw().finish(20);
    case ui::Sound::Fanfare: return fanfare().finish(16);
  }
  throw std::logic_error("a sound has no recipe");
}

}  // namespace parlour::sounds
