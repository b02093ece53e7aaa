#include "client/editor/blank_tracks.hpp"

#include <glm/gtc/noise.hpp>

#include "authoring/import/road_event.hpp"
#include "core/track/track_format.hpp"

namespace hairpin::editor {
namespace {

std::vector<track::GridSlot> usual_grid(std::string_view mode) {
  constexpr int slots = 12;
  if (mode == rules::duel_mode) {
    return {{2.5F, 0}, {-2.5F, 0, pi}};
  }
  std::vector<track::GridSlot> grid;
  for (int slot = 0; slot < slots; ++slot) {
    const int row = slot / 4;
    const Vec2 place(row + 1, static_cast<float>(slot % 4) - 1.5F);
    const float bearing = 2 * pi * static_cast<float>(slot * 5 % slots) / slots;
    if (mode == rules::arena_mode) {
      grid.push_back({8 * std::cos(bearing), -8 * std::sin(bearing), bearing});
    } else {
      const Vec2 pitch = mode == rules::slope_mode ? Vec2(2.2F, 1.6F) : Vec2(8, 4.5F);
      grid.push_back({pitch.x * place.x, pitch.y * place.y});
    }
  }
  return grid;
}

}  // namespace

track::Event new_event(const track::Track& track, std::string_view mode, std::optional<Vec2> at) {
  const bool open = track.is_open_country();
  track::Event event = open ? track::Event() : importer::race_along(track.road);
  if (open) {
    const bool arena = mode == rules::arena_mode;
    event.name = event.mode = mode;
    event.title = rules::mode_named(mode).title;
    const bool duel = mode == rules::duel_mode;
    event.goal = arena || duel ? track::Goal::score : track::Goal::none;
    event.seconds = arena ? 120 : (duel ? 60 : 600);
    event.start_line = at.value_or((track.terrain.corner + track.terrain.far_corner()) / 2.0F);
    event.heading = mode == rules::slope_mode ? -pi / 2 : pi / 2;
    event.grid = usual_grid(mode);
  }
  const std::string stem = event.name;
  for (int number = 2; std::ranges::count(track.events, event.name, &track::Event::name) > 0;
       ++number) {
    event.name = fmt::format("{}-{}", stem, number);
  }
  return event;
}

track::Track blank_track(const std::string& title, const Ground& ground) {
  track::Track track;
  track.title = title;
  track::Terrain& terrain = track.terrain;
  const float half = ground.cell * static_cast<float>(ground.side - 1) / 2;
  terrain = {
      Vec2(-half),   ground.cell, -256, 512, {ground.side, ground.side}, {ground.side, ground.side},
      ground.climate};
  track.vegetation = {ground.side, ground.side};
  track::Area{{0, 0}, glm::ivec2(ground.side - 1)}.for_each([&](int x, int y) {
    const Vec2 at = terrain.corner + ground.cell * Vec2(x, y);
    const float rim = glm::smoothstep(0.55F, 1.1F, glm::length(at) / half);
    const float rolling =
        0.5F * glm::simplex(at / 520.0F + 3.7F) + 0.12F * glm::simplex(at / 190.0F);
    const float height = ground.relief * (rolling * (1 + 2 * rim) + 2 * rim) + ground.tilt * at.y;
    terrain.heights.at(x, y) = static_cast<std::uint16_t>(65535 * (height - terrain.lowest) /
                                                          (terrain.highest - terrain.lowest));
    terrain.splat.at(x, y, ground.climate == track::Climate::desert ? 0 : 1) = 255;
    const float wood = glm::smoothstep(0.35F, 0.75F, glm::simplex(at / 240.0F + 11.0F) + rim);
    const bool grows = ground.climate != track::Climate::alpine && ground.relief > 0;
    track.vegetation.at(x, y) = static_cast<std::uint8_t>(grows ? 17 * std::lround(12 * wood) : 0);
  });
  track.events = {new_event(track, ground.mode, Vec2(0, ground.tilt > 0 ? 0.85F * half : 0))};
  track::decode_layout(track::encode_layout(track), "the new track", track);
  return track;
}

}  // namespace hairpin::editor
