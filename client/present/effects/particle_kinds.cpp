#include "client/present/effects/particle_kinds.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "core/base/json.hpp"
#include "core/base/text.hpp"
#include "platform/files.hpp"
#include "platform/folders.hpp"

namespace hairpin::present {
namespace {

constexpr int particles_version = 1;

Vec3 read_linear_colour(const JsonView& json) {
  const auto parts = json.items(3, 3);
  return {parts[0].real(0, 1), parts[1].real(0, 1), parts[2].real(0, 1)};
}

render::ParticleKind read_kind(const JsonView& all, const std::string& name) {
  const JsonView json = all[name];
  constexpr std::array<std::string_view, 4> sprites{"puff", "dot", "streak", "ring"};
  const auto* sprite = std::ranges::find(sprites, json["sprite"].text());
  if (sprite == sprites.end()) {
    json["sprite"].fail(fmt::format("must be one of: {}", fmt::join(sprites, ", ")));
  }
  const auto optional = [&](const char* key, float low, float high) {
    return json.has(key) ? json[key].real(low, high) : 0;
  };
  const auto radius = json["radius_m"].items(2, 2);
  render::ParticleKind kind{
      name,
      static_cast<render::Sprite>(sprite - sprites.begin()),
      json["life_s"].real(0.01F, 60),
      {radius[0].real(0, 50), radius[1].real(0, 50)},
      read_linear_colour(json["colour"]),
      read_linear_colour(json[json.has("last_colour") ? "last_colour" : "colour"]),
      json["opacity"].real(0, 1),
      optional("glow", 0, 100),
      optional("rise_m_s2", -100, 100),
      optional("drag_per_s", 0, 100),
      optional("scatter_m_s", 0, 100),
      json.has("lands") && json["lands"].boolean(),
      json.has("landing") ? json["landing"].text() : ""};
  if (json.has("landing") && !all.has(kind.landing)) {
    json["landing"].fail("must name another kind");
  }
  return kind;
}

}  // namespace

ParticleKinds parse_particle_kinds(std::string_view text, const std::string& source) {
  const Json parsed = parse_json(decode_text(text), source);
  const JsonView json(parsed, source);
  json.require_version(particles_version);
  const JsonView all = json["kinds"];
  if (!all.raw().is_object()) {
    all.fail("must be an object");
  }
  ParticleKinds kinds;
  for (const auto& item : all.raw().items()) {
    kinds[item.key()] = read_kind(all, item.key());
  }
  return kinds;
}

ParticleKinds shipped_particle_kinds() {
  const auto path = content_folder() / "particles.json";
  return parse_particle_kinds(read_file(path, mebibyte), path.string());
}

}  // namespace hairpin::present
