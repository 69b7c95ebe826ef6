// The floors of the window's benchmark.
//   empty-window                         an SFML window that clears itself once, and sleeps
//   empty-window square                  it also draws one small square: what a driver needs to draw anything at all
//   empty-window texture WIDTH HEIGHT    it draws one full-window texture 60 times, and prints each frame's
//   milliseconds
#include <unistd.h>

#include <chrono>
#include <iostream>
#include <string>
#include <thread>
#include <vector>

#include "platform/sfml.hpp"

namespace {

using parlour::platform::PixelSize;

int time_full_window_texture(PixelSize size) {
  constexpr int kFrames = 60;
  constexpr std::chrono::microseconds kFrame{16'667};
  sf::RenderWindow window;
  parlour::platform::open(window, size, "Empty");
  window.setPosition({0, 0});
  sf::Texture texture;
  if (!parlour::platform::allocate(texture, size)) return 1;
  const std::vector<std::uint8_t> pixels(std::size_t{4} * size.width * size.height, 255);
  parlour::platform::upload(texture, pixels.data(), size, {0, 0});
  for (int frame = -1; frame < kFrames; ++frame) {
    const auto began = std::chrono::steady_clock::now();
    window.draw(sf::Sprite(texture));
    window.display();
    const std::chrono::duration<double, std::milli> cost = std::chrono::steady_clock::now() - began;
    if (frame >= 0) std::cout << cost.count() << '\n';  // The first one also has the driver compile.
    std::this_thread::sleep_until(began + kFrame);
  }
  return 0;
}

}  // namespace

int main(int argc, char** argv) {
  const std::vector<std::string> words(argv + 1, argv + argc);
  sf::err().rdbuf(nullptr);
  if (words.size() == 3) return time_full_window_texture({std::stoi(words[1]), std::stoi(words[2])});
  sf::RenderWindow window;
  parlour::platform::open(window, {1280, 800}, "Empty");
  window.clear(sf::Color::White);
  if (!words.empty()) window.draw(sf::RectangleShape({8, 8}));
  window.display();
  pause();
}
