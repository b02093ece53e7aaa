#include "client/present/hud/ai_overlay.hpp"

#include "client/ui/panels.hpp"
#include "core/ai/sensors.hpp"

namespace hairpin::present {
namespace {

constexpr int stations_shown = 70;
constexpr float furthest_label = 160;  // m

struct LaneStyle {
  const char* name;
  ui::Colour colour;
  float width;
};

constexpr std::array<LaneStyle, 6> lane_styles{{{"racing", {0x3DF58C}, 3},
                                                {"left", {0x4DB2FF}, 1.5F},
                                                {"right", {0xFF7AD1}, 1.5F},
                                                {"far left", {0x4DB2FF, 0.45F}, 1},
                                                {"far right", {0xFF7AD1, 0.45F}, 1},
                                                {"pit", ui::gold, 1.5F}}};

/// The parts of a path that are in front of the camera.
void draw_path(const ui::Canvas& canvas, const ui::Lens& lens, const std::vector<Vec3>& path,
               float width, ui::Colour colour) {
  std::vector<Vec2> run;
  for (const Vec3 point : path) {
    if (const auto seen = lens.project(point)) {
      run.push_back(*seen);
    } else {
      canvas.line(std::exchange(run, {}), width, colour);
    }
  }
  canvas.line(run, width, colour);
}

void draw_lanes(const ui::Canvas& canvas, const ui::Lens& lens, const ai::Guide& guide,
                float distance) {
  const ui::Box key{{24, 256}, {124, 146}};
  canvas.fill(key, ui::plate);
  for (std::size_t lane = 0; lane < lane_styles.size() && guide.has(static_cast<ai::Lane>(lane));
       ++lane) {
    const LaneStyle& style = lane_styles[lane];
    const ai::RacingLine& line = guide.route(static_cast<ai::Lane>(lane)).line();
    std::vector<Vec3> path;
    for (int i = -2; i < stations_shown; ++i) {
      path.push_back(line[line.index_at(distance).first + i].position);
    }
    draw_path(canvas, lens, path, style.width, style.colour);
    const Vec2 at = key.corner + Vec2(14, 18 + 22 * lane);
    canvas.line(std::array{at, at + Vec2(20, 0)}, style.width, style.colour);
    canvas.text(at + Vec2(28, 0), ui::Font::label, ui::white, style.name);
  }
}

void draw_rays(const ui::Canvas& canvas, const ui::Lens& lens, const track::Road& road,
               const netcode::RacerView& racer) {
  const Vec3 from = racer.state().pose.position;
  for (const Vec2 ray : ai::cast_rays(road, *racer.readings().place, from)) {
    constexpr int pieces = 12;  // So that it lies on the road, over any rise.
    std::vector<Vec3> path;
    track::RoadPlace place = *racer.readings().place;
    for (int piece = 0; piece <= pieces; ++piece) {
      const Vec2 point = Vec2(from) + ray * (static_cast<float>(piece) / pieces);
      place = road.project(point, place.segment);
      path.emplace_back(point, road.ground(place).height);
    }
    draw_path(canvas, lens, path, 1, ui::white.faded(0.55F));
  }
}

}  // namespace

void draw_ai_overlay(const ui::Canvas& canvas, const ui::Lens& lens, const track::Road& road,
                     const ai::Guide& guide, const netcode::RaceView& view) {
  const netcode::RacerView& own = view.own();
  if (own.readings().place) {
    draw_lanes(canvas, lens, guide, own.readings().place->distance);
  }
  const auto range_to = [&](const netcode::RacerView& racer) {
    return glm::distance(racer.state().pose.position, own.state().pose.position);
  };
  std::vector<const netcode::RacerView*> in_sight;
  for (const netcode::RacerView& racer : view.racers) {
    if (&racer != &own && racer.readings().place && range_to(racer) < furthest_label &&
        lens.project(racer.state().pose.position)) {
      in_sight.push_back(&racer);
    }
  }
  // The furthest first, so that the nearest's label is on top.
  std::ranges::sort(in_sight, std::greater(), [&](const auto* racer) { return range_to(*racer); });
  if (!in_sight.empty() || own.readings().place) {
    draw_rays(canvas, lens, road, in_sight.empty() ? own : *in_sight.back());
  }
  for (const netcode::RacerView* racer : in_sight) {
    const auto at = lens.project(racer->state().pose.position + 1.5F * z_axis);
    if (at && racer->driver) {
      ui::draw_tag(canvas, *at, std::string(ai::name_of(racer->driver->behaviour)),
                   lane_styles.at(static_cast<std::size_t>(racer->driver->intent.lane)).colour);
    }
  }
}

}  // namespace hairpin::present
