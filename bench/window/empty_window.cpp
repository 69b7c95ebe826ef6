// The floor for the window's benchmark: an SFML window that draws one black frame, says so, and sleeps.
// With any argument it also draws one small square, which shows what the driver needs before it draws anything at all.
#include <unistd.h>

#include <iostream>

#include "platform/sfml.hpp"

int main(int argc, char** /*argv*/) {
  sf::err().rdbuf(nullptr);
  sf::RenderWindow window;
  parlour::platform::open(window, {1280, 800}, "Empty");
  window.clear();
  if (argc > 1) window.draw(sf::RectangleShape({8, 8}));
  window.display();
  std::cout << "scene empty" << std::endl;
  pause();
}
