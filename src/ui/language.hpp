// The languages that the window speaks, and their catalogues.
#pragma once

#include <array>
#include <memory>

#include "base/options.hpp"
#include "base/phrase.hpp"

namespace parlour::ui {

enum class Language : std::uint8_t { English, Vietnamese, Japanese };

inline constexpr std::array<Named<Language>, 3> kLanguages{
    {{"en", Language::English}, {"vi", Language::Vietnamese}, {"ja", Language::Japanese}}};

/// What its speakers call it.
[[nodiscard]] std::string_view own_name(Language language);

/// The first of ours that LANGUAGE, LC_ALL, LC_MESSAGES or LANG asks for, or else English.
[[nodiscard]] Language system_language();

/// From ../share/locale, counted from the program's file. Where that is missing or damaged, all stays in English.
[[nodiscard]] std::unique_ptr<const Catalogue> load_catalogue(Language language);

}  // namespace parlour::ui
