#include "ui/render/studio.hpp"

#include "base/errors.hpp"

namespace parlour::ui {
namespace {

std::string origin_of(const Art& art, const Svg& source) {
  return source.document + source.style_sheet + ' ' + std::to_string(art.size.width) + ' ' +
         std::to_string(art.size.height) + ' ' + std::to_string(art.margin);
}

}  // namespace

std::optional<Image> Studio::find_cached(const Art& art, const Svg& source) const {
  return cache_.find(origin_of(art, source), {art.size.width + 2 * art.margin, art.size.height + 2 * art.margin});
}

std::optional<Image> Studio::find_cached(const Cut& cut) {
  return cache_.find(shaders_.origin_of(cut), {cut.part.width, cut.part.height});
}

Image Studio::rasterise(const Art& art) {
  const Svg source = read_svg(assets_, art.name);
  if (auto cached = find_cached(art, source)) return std::move(*cached);
  auto image = svg_image(source, art.size, art.margin);
  const std::filesystem::path file = assets_ / (art.name.substr(0, art.name.find('+')) + ".svg");
  if (!image) throw InputError("the picture " + file.string() + " is missing or damaged");
  cache_.keep(origin_of(art, source), *image);
  return std::move(*image);
}

std::optional<Image> Studio::take(const Picture& picture) {
  if (auto prepared = prepared_.extract(picture)) return std::move(prepared.mapped());
  if (const auto* const roundel = std::get_if<Roundel>(&picture)) return roundel->image();
  if (const auto* const words = std::get_if<Words>(&picture))
    return typesetter_.image(words->passage, words->scale, words->margin());
  if (const auto* const art = std::get_if<Art>(&picture)) {
    const auto ordered = ordered_.extract(*art);
    return ordered ? ordered.mapped().get() : rasterise(*art);
  }
  const Cut& cut = std::get<Cut>(picture);
  if (auto cached = find_cached(cut)) return cached;
  auto baked = shaders_.bake(cut);
  if (baked) cache_.keep(shaders_.origin_of(cut), *baked);
  return baked;
}

void Studio::order(const Art& art) {
  if (ordered_.contains(art) || prepared_.contains(art)) return;
  ordered_[art] = std::async(std::launch::async, [this, art] { return rasterise(art); });
}

void Studio::prepare(const Picture& picture) {
  if (prepared_.contains(picture)) return;
  const auto* const art = std::get_if<Art>(&picture);
  const auto* const cut = std::get_if<Cut>(&picture);
  if (art && ordered_.contains(*art)) return;
  auto image = art ? find_cached(*art, read_svg(assets_, art->name)) : cut ? find_cached(*cut) : take(picture);
  if (image) {
    prepared_.emplace(picture, std::move(*image));
  } else if (art) {
    order(*art);
  }
}

void Studio::clear() {
  prepared_.clear();
  ordered_.clear();
}

}  // namespace parlour::ui
