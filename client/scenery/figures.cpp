#include "client/scenery/figures.hpp"

#include "client/scenery/builders.hpp"

namespace hairpin::scenery {
namespace {

constexpr std::uint32_t next_colour = 0xFFC61A;

Quat heading_of(Vec2 way) {
  return glm::angleAxis(std::atan2(way.y, way.x), z_axis);
}

/// 0, 1 or 2: the model and the metal that are nearest its worth.
int class_of(const track::Pickup& coin) {
  return (coin.points >= 100 ? 1 : 0) + (coin.points >= 200 ? 1 : 0);
}

void add_props(const track::Furniture& furniture, const netcode::RaceView& view,
               std::vector<Figure>& figures) {
  for (std::size_t i = 0; i < std::min(view.props.size(), furniture.loose.size()); ++i) {
    const track::Prop& prop = furniture.loose[i];
    const track::PropKind& kind = furniture.kinds[prop.kind];
    if (const sim::PropState& state = view.props[i]; state.phase != sim::PropState::Phase::broken) {
      const Pose middle = kind.body().middle.pose();
      const Quat turn = state.pose.rotation * glm::conjugate(middle.rotation);
      figures.push_back({kind.model,
                         {state.pose.position - turn * middle.position * prop.scale, turn},
                         prop.scale});
    }
  }
  for (const track::Hazard& hazard : furniture.hazards) {
    const track::PropKind& kind = furniture.kinds[hazard.kind];
    Pose pose = sim::hazard_pose(hazard, view.fired_at, view.tick());
    if (hazard.rolls) {
      const float rolled = glm::distance(pose.position, hazard.path.front().place.position);
      pose.rotation *= glm::angleAxis(2 * rolled / kind.body().size.z, y_axis);
    }
    figures.push_back({kind.model, pose});
  }
}

void add_pickups(const track::Furniture& furniture, const netcode::RaceView& view,
                 std::vector<Figure>& figures) {
  constexpr std::array<const char*, 3> coins{"coin_50", "coin_100", "coin_200"};
  constexpr double growing_ticks = 20;
  for (std::size_t i = 0; i < std::min(view.pickups.size(), furniture.pickups.size()); ++i) {
    const track::Pickup& pickup = furniture.pickups[i];
    const rules::PickupState& state = view.pickups[i];
    const auto grown = static_cast<float>(
        state.back_at == 0 ? 1 : std::min((view.tick() - state.back_at) / growing_ticks, 1.0));
    if (grown > 0) {
      const auto turn =
          static_cast<float>(std::fmod(2.4 * view.seconds + static_cast<double>(i), 2 * pi));
      figures.push_back(
          {pickup.points == 0 ? std::string(traits(state.power).name) : coins.at(class_of(pickup)),
           {pickup_place(pickup, view.seconds), glm::angleAxis(turn, z_axis)},
           grown * (pickup.points == 0 ? 1.1F : 0.9F + 0.2F * static_cast<float>(class_of(pickup))),
           linear_colour(pickup_colour(pickup, state))});
    }
  }
}

void add_gates(const track::Track& track, const track::Event& event, int passed,
               std::vector<Figure>& figures) {
  const bool on_snow = event.mode == rules::slope_mode;
  const auto on_the_ground = [&](Vec2 at) { return Vec3(at, track.terrain.ground(at).height); };
  if (event.checkpoints.empty()) {
    return;
  }
  const Vec2 start = event.start_line + 2.0F * event.forward();
  figures.push_back({"start_arch",
                     {on_the_ground(start), heading_of(event.forward())},
                     on_snow ? 1.7F : 4,
                     linear_colour(0x1B5FC4)});
  for (int i = 0; i < std::ssize(event.checkpoints); ++i) {
    const track::Checkpoint& gate = event.checkpoints[i];
    if (i + 1 == std::ssize(event.checkpoints)) {
      figures.push_back({"finish_arch",
                         {gate.position, heading_of(gate.forward)},
                         std::min(gate.radius / 5, 4.0F),
                         linear_colour(0xE8432A)});
      continue;
    }
    const std::uint32_t usual = i % 2 == 0 ? 0xE8321F : 0x1F5BEA;
    const std::uint32_t banner = i == passed ? next_colour : 0x8C5A46;
    for (const float side : {-1.0F, 1.0F}) {
      figures.push_back(
          {on_snow ? "gate_flag" : "banner",
           {on_the_ground(Vec2(gate.position) + side * gate.radius * left_of(gate.forward)),
            heading_of(side * gate.forward)},
           1,
           linear_colour(on_snow ? usual : banner)});
    }
  }
}

}  // namespace

Model figure_model(const track::Furniture& furniture, const Model& own) {
  Model model = load_model("markers");
  model.merge(load_model("props"));
  for (const track::PropKind& kind : furniture.kinds) {
    if (!own.contains(kind.model + "_LOD_0")) {
      model.try_emplace(kind.model, stand_in_for(kind));
    }
  }
  model.insert(own.begin(), own.end());
  return model;
}

Vec3 pickup_place(const track::Pickup& pickup, double seconds) {
  return pickup.position +
         (0.36F + 0.04F * static_cast<float>(std::sin(2.5 * seconds + pickup.position.x))) * z_axis;
}

std::uint32_t pickup_colour(const track::Pickup& pickup, const rules::PickupState& state) {
  constexpr std::array<std::uint32_t, 3> metals{0xF08A45, 0xDDE6F2, 0xFFC928};
  return pickup.points == 0 ? traits(state.power).colour : metals.at(class_of(pickup));
}

std::vector<Figure> figures_of(const track::Track& track, const track::Event& event,
                               const netcode::RaceView& view) {
  std::vector<Figure> figures;
  add_props(track.furniture, view, figures);
  add_pickups(track.furniture, view, figures);
  add_gates(track, event, view.own().standing.progress.gates_passed, figures);
  return figures;
}

}  // namespace hairpin::scenery
