// The files from which training resumes, in this machine's own byte order. One is there whole or not at all.
#pragma once

#include <filesystem>
#include <fstream>
#include <span>
#include <stdexcept>

namespace parlour::othello::training {

inline void save(std::span<const std::byte> bytes, const std::filesystem::path& file) {
  const std::filesystem::path draft = file.string() + ".part";
  std::ofstream stream(draft, std::ios::binary);
  stream.write(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes));
  stream.close();
  if (!stream) throw std::runtime_error("cannot write " + draft.string());
  std::filesystem::rename(draft, file);
}

inline void load(std::span<std::byte> bytes, const std::filesystem::path& file) {
  if (bytes.empty() || file_size(file) != bytes.size()) {
    throw std::runtime_error(file.string() + " is no checkpoint of this trainer: remove it");
  }
  std::ifstream stream(file, std::ios::binary);
  stream.read(reinterpret_cast<char*>(bytes.data()), std::ssize(bytes));
  if (!stream) throw std::runtime_error("cannot read " + file.string());
}

}  // namespace parlour::othello::training
