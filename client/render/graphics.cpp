#include "client/render/graphics.hpp"

#include <algorithm>
#include <vector>

#include <fmt/format.h>

#include "core/base/error.hpp"
#include "core/base/text.hpp"

namespace hairpin::render {

std::optional<Quality> quality_named(std::string_view name) {
  const auto* found = std::ranges::find(quality_names, name);
  return found == quality_names.end()
             ? std::nullopt
             : std::optional(static_cast<Quality>(found - quality_names.begin()));
}

std::optional<Effect> effect_named(std::string_view name) {
  const auto* found = std::ranges::find(effects, name, &EffectTraits::name);
  return found == effects.end() ? std::nullopt : std::optional(found->effect);
}

bool Graphics::has(Effect effect) const {
  const auto index = static_cast<std::size_t>(effect);
  return (quality_ >= effects.at(index).from) != switched_[index];
}

Graphics Graphics::with(Effect effect, bool on) const {
  Graphics changed = *this;
  if (has(effect) != on) {
    changed.switched_.flip(static_cast<std::size_t>(effect));
  }
  return changed;
}

float Graphics::detail() const {
  return std::array{0.33F, 0.65F, 1.0F}.at(static_cast<std::size_t>(quality_));
}

bool Graphics::offscreen() const {
  return std::ranges::any_of(
      effects, [&](const EffectTraits& each) { return each.offscreen && has(each.effect); });
}

Graphics with_switches(Graphics graphics, std::string_view switches) {
  while (!switches.empty()) {
    const std::string_view word = switches.substr(0, switches.find(','));
    switches.remove_prefix(std::min(word.size() + 1, switches.size()));
    const bool off = word.starts_with("no-");
    const auto effect = effect_named(word.substr(off ? 3 : 0));
    if (!effect) {
      std::vector<std::string_view> names(effects.size());
      std::ranges::transform(effects, names.begin(), &EffectTraits::name);
      throw Error("There is no effect \"{}\". There are: {}.", excerpt(word),
                  fmt::join(names, ", "));
    }
    graphics = graphics.with(*effect, !off);
  }
  return graphics;
}

std::string switches_of(const Graphics& graphics) {
  std::vector<std::string> words;
  for (const EffectTraits& each : effects) {
    if (const bool on = graphics.has(each.effect);
        on != Graphics(graphics.quality()).has(each.effect)) {
      words.push_back(fmt::format("{}{}", on ? "" : "no-", each.name));
    }
  }
  return fmt::format("{}", fmt::join(words, ","));
}

}  // namespace hairpin::render
