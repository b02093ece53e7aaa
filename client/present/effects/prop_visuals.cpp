#include "client/present/effects/prop_visuals.hpp"

namespace hairpin::present {
namespace {

void add_props(const track::Objects& objects, const netcode::RaceView& view,
               std::vector<Figure>& figures) {
  for (std::size_t i = 0; i < std::min(view.props.size(), objects.loose.size()); ++i) {
    const track::Prop& prop = objects.loose[i];
    const track::PropKind& kind = objects.kinds[prop.kind];
    if (const physics::PropState& state = view.props[i];
        state.phase != physics::PropState::Phase::broken) {
      const Pose middle = kind.body().middle.pose();
      const Quat turn = state.pose.rotation * glm::conjugate(middle.rotation);
      figures.push_back({kind.model,
                         {state.pose.position - turn * middle.position * prop.scale, turn},
                         prop.scale});
    }
  }
  for (const track::Hazard& hazard : objects.hazards) {
    const track::PropKind& kind = objects.kinds[hazard.kind];
    Pose pose = physics::hazard_pose(hazard, view.fired_at, view.tick());
    if (hazard.rolls) {
      const float rolled = glm::distance(pose.position, hazard.path.front().place.position);
      pose.rotation *= glm::angleAxis(2 * rolled / kind.body().size.z, y_axis);
    }
    figures.push_back({kind.model, pose});
  }
}

void raise_hazards_dust(const SceneFrame& frame) {
  const netcode::RaceView& view = frame.view;
  for (const track::Hazard& hazard : frame.track().objects.hazards) {
    const Vec3 at = physics::hazard_pose(hazard, view.fired_at, view.tick()).position;
    const Vec3 move =
        physics::hazard_pose(hazard, view.fired_at, view.tick() + physics::ticks_per_second / 4.0)
            .position -
        at;
    const Vec3 foot(Vec2(at), frame.track().terrain.ground(at).height + 0.4F);
    frame.particles.emit("dust",
                         glm::length(Vec2(move)) > 1 ? 14 * frame.rate() * (1 - view.wetness) : 0,
                         foot, foot, move, 1.4F);
  }
}

}  // namespace

void PropVisuals::show(const SceneFrame& frame) {
  add_props(frame.track().objects, frame.view, frame.figures);
  if (frame.last == nullptr || frame.last->props.size() != frame.view.props.size()) {
    debris_.clear();  // A replay has jumped, or the track has been edited.
  } else {
    shatter_broken_props(frame);
  }
  raise_hazards_dust(frame);
  debris_.advance(frame.seconds);
  std::ranges::move(debris_.figures(), std::back_inserter(frame.figures));
}

void PropVisuals::shatter_broken_props(const SceneFrame& frame) {
  const netcode::RaceView& view = frame.view;
  const track::Objects& objects = frame.track().objects;
  const auto is_broken = [](const physics::PropState& prop) {
    return prop.phase == physics::PropState::Phase::broken;
  };
  for (std::size_t i = 0; i < std::min(view.props.size(), objects.loose.size()); ++i) {
    if (const physics::PropState& prop = view.props[i];
        is_broken(prop) && !is_broken(frame.last->props[i])) {
      const Vec3 half = objects.box_of(objects.loose[i]).half;
      const Vec3 tint =
          scenery::linear_colour(traits(objects.kinds[objects.loose[i].kind].material).colour);
      for (int shard = 0; shard < 8; ++shard) {
        const Vec3 corner(shard % 2, shard / 2 % 2, shard / 4);
        debris_.add({"shard",
                     {prop.pose.to_world((corner - 0.5F) * half), prop.pose.rotation},
                     glm::length(half),
                     tint},
                    0.8F * prop.velocity);
      }
    }
  }
}

}  // namespace hairpin::present
