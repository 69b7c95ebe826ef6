#include "ui/render/studio.hpp"

#include "base/errors.hpp"
#include "ui/render/material.hpp"

namespace parlour::ui {
namespace {

std::string origin_of(const Art& art, const Svg& source) {
  return source.document + source.style_sheet + ' ' + std::to_string(art.size.width) + ' ' +
         std::to_string(art.size.height) + ' ' + std::to_string(art.margin);
}

bool is_slow(const Picture& picture) {
  return std::holds_alternative<Art>(picture) || std::holds_alternative<Cut>(picture);
}

}  // namespace

std::optional<Image> Studio::find_cached(const Picture& picture) const {
  if (const auto* const cut = std::get_if<Cut>(&picture))
    return cache_.find(origin_of(*cut), {cut->part.width, cut->part.height});
  const Art& art = std::get<Art>(picture);
  return cache_.find(origin_of(art, read_svg(assets_, art.name)),
                     {art.size.width + 2 * art.margin, art.size.height + 2 * art.margin});
}

Image Studio::make(const Picture& picture) {
  if (auto cached = find_cached(picture)) return std::move(*cached);
  if (const auto* const cut = std::get_if<Cut>(&picture)) {
    Image baked = bake(*cut);
    cache_.keep(origin_of(*cut), baked);
    return baked;
  }
  const Art& art = std::get<Art>(picture);
  const Svg source = read_svg(assets_, art.name);
  auto image = svg_image(source, art.size, art.margin);
  const std::filesystem::path file = assets_ / (art.name.substr(0, art.name.find('+')) + ".svg");
  if (!image) throw InputError("the picture " + file.string() + " is missing or damaged");
  cache_.keep(origin_of(art, source), *image);
  return std::move(*image);
}

Image Studio::take(const Picture& picture) {
  if (auto prepared = prepared_.extract(picture)) return std::move(prepared.mapped());
  if (const auto* const roundel = std::get_if<Roundel>(&picture)) return roundel->image();
  if (const auto* const words = std::get_if<Words>(&picture))
    return typesetter_.image(words->passage, words->scale, words->margin());
  if (const auto ordered = ordered_.extract(picture)) return ordered.mapped().get();
  return make(picture);
}

void Studio::order(const Picture& picture) {
  if (ordered_.contains(picture) || prepared_.contains(picture)) return;
  const auto image = ordered_[picture] = std::async(std::launch::deferred, [this, picture] { return make(picture); });
  std::erase_if(helpers_, [](const auto& helper) {
    return helper.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
  });
  helpers_.push_back(std::async(std::launch::async, [image, &bench = benches_[next_bench_++ % benches_.size()]] {
    const std::scoped_lock at_work(bench);
    image.wait();
  }));
}

void Studio::prepare(const Picture& picture) {
  if (ordered_.contains(picture) || prepared_.contains(picture)) return;
  auto image = is_slow(picture) ? find_cached(picture) : take(picture);
  if (!image) return order(picture);
  prepared_.emplace(picture, std::move(*image));
}

void Studio::clear() {
  prepared_.clear();
  ordered_.clear();
  helpers_.clear();
}

}  // namespace parlour::ui
