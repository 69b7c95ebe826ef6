// The floor for the window's benchmark: an SFML window that draws one black frame, says so, and sleeps.
#include <unistd.h>

#include <iostream>

#include "platform/sfml.hpp"

int main() {
  sf::err().rdbuf(nullptr);
  sf::RenderWindow window;
  parlour::platform::open(window, {1280, 800}, "Empty");
  window.clear();
  window.display();
  std::cout << "scene empty" << std::endl;
  pause();
}
