#include "ui/language.hpp"

#include <boost/locale/gnu_gettext.hpp>
#include <cstdlib>
#include <locale>

#include "platform/resources.hpp"

namespace parlour::ui {
namespace {

/// Boost.Locale reads the .mo file itself, so no locale has to be generated on the system.
class GettextCatalogue final : public Catalogue {
 public:
  explicit GettextCatalogue(Language language) : language_(language) {
    boost::locale::gnu_gettext::messages_info info;
    info.language = name_of(language, kLanguages);
    info.encoding = "UTF-8";
    info.domains.emplace_back("parlour");
    info.paths.push_back((platform::resource_folder().parent_path() / "locale").string());
    messages_ = boost::locale::gnu_gettext::create_messages_facet<char>(info);
    owner_ = std::locale(std::locale::classic(), messages_);
  }

  [[nodiscard]] const char* find(const std::string& context, const std::string& english,
                                 std::optional<long long> count) const override {
    const char* const within = context.empty() ? nullptr : context.c_str();
    return count ? messages_->get(0, within, english.c_str(), static_cast<int>(*count))
                 : messages_->get(0, within, english.c_str());
  }

  [[nodiscard]] bool spaces_sentences() const override { return language_ != Language::Japanese; }
  [[nodiscard]] bool decimal_comma() const override { return language_ == Language::Vietnamese; }

 private:
  Language language_;
  boost::locale::message_format<char>* messages_;
  std::locale owner_;
};

}  // namespace

std::string_view own_name(Language language) {
  constexpr std::array kNames{"English", "Tiếng Việt", "日本語"};
  return kNames[static_cast<std::size_t>(language)];
}

Language system_language() {
  const auto variable = [](const char* name) {
    const char* const value = std::getenv(name);
    return std::string(value ? value : "");
  };
  std::string locale;
  for (const char* name : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
    if (locale.empty()) locale = variable(name);
  }
  for (const std::string& wish : split(variable("LANGUAGE") + ":" + locale, ":")) {
    for (const auto& language : kLanguages) {
      if (wish.substr(0, wish.find_first_of("_-.@")) == language.name) return language.value;
    }
  }
  return Language::English;
}

std::unique_ptr<const Catalogue> load_catalogue(Language language) {
  if (language == Language::English) return std::make_unique<Catalogue>();
  try {
    return std::make_unique<GettextCatalogue>(language);
  } catch (const std::runtime_error&) {
    return std::make_unique<Catalogue>();
  }
}

}  // namespace parlour::ui
