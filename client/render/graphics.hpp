#pragma once

#include <array>
#include <bitset>
#include <optional>
#include <string_view>

namespace hairpin::render {

enum class Quality { low, medium, high };

inline constexpr std::array<std::string_view, 3> quality_names{"low", "medium", "high"};

enum class Effect {
  shadows,
  lamps,
  lamp_shadows,
  surface_maps,
  anisotropy,
  reflections,
  fog,
  light_shafts,
  clouds,
  mirror,
  refraction,
  grass,
  wind,
  particles,
  soft_particles,
  skid_marks,
  ambient_occlusion,
  bloom,
  motion_blur,
  anti_aliasing,
};

struct EffectTraits {
  Effect effect;
  std::string_view name;  ///< In settings and flags; and in capitals, in shaders.
  std::string_view title;
  Quality from;    ///< The lowest preset that has it.
  bool offscreen;  ///< It needs the scene drawn to a texture first.
};

inline constexpr std::array<EffectTraits, 20> effects{{
    {Effect::shadows, "shadows", "Sun shadows", Quality::medium, false},
    {Effect::lamps, "lamps", "Headlights and lamps", Quality::low, false},
    {Effect::lamp_shadows, "lamp_shadows", "Shadows of lamps", Quality::high, false},
    {Effect::surface_maps, "surface_maps", "Surface detail", Quality::medium, false},
    {Effect::anisotropy, "anisotropy", "Anisotropic filtering", Quality::medium, false},
    {Effect::reflections, "reflections", "Reflections on paint", Quality::low, false},
    {Effect::fog, "fog", "Fog", Quality::low, false},
    {Effect::light_shafts, "light_shafts", "Light shafts", Quality::high, true},
    {Effect::clouds, "clouds", "Clouds", Quality::low, false},
    {Effect::mirror, "mirror", "Reflections in water", Quality::medium, false},
    {Effect::refraction, "refraction", "Refraction in water", Quality::high, true},
    {Effect::grass, "grass", "Grass", Quality::medium, false},
    {Effect::wind, "wind", "Wind", Quality::low, false},
    {Effect::particles, "particles", "Smoke, dust and rain", Quality::low, false},
    {Effect::soft_particles, "soft_particles", "Soft particles", Quality::medium, true},
    {Effect::skid_marks, "skid_marks", "Skid marks", Quality::low, false},
    {Effect::ambient_occlusion, "ambient_occlusion", "Ambient occlusion", Quality::high, true},
    {Effect::bloom, "bloom", "Bloom", Quality::medium, true},
    {Effect::motion_blur, "motion_blur", "Motion blur", Quality::high, true},
    {Effect::anti_aliasing, "anti_aliasing", "Anti-aliasing", Quality::medium, true},
}};

std::optional<Quality> quality_named(std::string_view name);
std::optional<Effect> effect_named(std::string_view name);

/// How the picture is drawn: a preset, and the effects that have been switched against it.
class Graphics {
 public:
  explicit Graphics(Quality quality = Quality::medium) : quality_(quality) {}

  Quality quality() const { return quality_; }
  bool has(Effect effect) const;
  Graphics with(Effect effect, bool on) const;

  /// What the distances at which models coarsen, and the numbers of particles, are multiplied by.
  float detail() const;
  bool offscreen() const;

  bool operator==(const Graphics&) const = default;

 private:
  Quality quality_;
  std::bitset<effects.size()> switched_;
};

/// Applies switches such as "bloom,no-grass". Throws Error.
Graphics with_switches(Graphics graphics, std::string_view switches);

/// The switches that `with_switches` needs to make `graphics` from its preset.
std::string switches_of(const Graphics& graphics);

}  // namespace hairpin::render
