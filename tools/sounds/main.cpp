// sound-maker FOLDER: synthesises the files of assets/sounds.
#include <iostream>

#include "recipes.hpp"
#include "ui/speaker.hpp"

int main(int argc, char** argv) {
  if (argc != 2 || argv[1][0] == '-') {
    std::cerr << "Usage: sound-maker FOLDER\n";
    return 2;
  }
  try {
    for (const parlour::ui::Recording& recording : parlour::ui::kRecordings) {
      parlour::sounds::synthesise(recording.sound).save(std::filesystem::path(argv[1]) / recording.file);
    }
  } catch (const std::exception& error) {
    std::cerr << "sound-maker: " << error.what() << '\n';
    return 1;
  }
}
