#include "client/netcode/scene_history.hpp"

namespace hairpin::netcode {

void SceneHistory::add(std::span<const replay::Change> changes) {
  for (const replay::Change& change : changes) {
    if (change.to.number >= 0 && change.to.number < std::ssize(changes_)) {
      changes_[change.to.number].push_back(change);
    }
  }
}

race::Scene SceneHistory::as_written(double tick) const {
  race::Scene scene = first_;
  for (const std::vector<replay::Change>& changes : changes_) {
    const auto next = std::ranges::upper_bound(changes, tick, {}, &replay::Change::tick);
    if (next != changes.begin()) {
      scene.set_fact((next - 1)->to.number, (next - 1)->to.fact);
    }
  }
  return scene;
}

race::Scene SceneHistory::at(double tick) const {
  const double frame = std::floor(tick / replay::ticks_per_frame) * replay::ticks_per_frame;
  race::Scene scene = as_written(tick);
  if (!scene.props.empty()) {
    const race::Scene next = as_written(frame + replay::ticks_per_frame);
    for (std::size_t prop = 0; prop < scene.props.size(); ++prop) {
      scene.props[prop].pose = blend(scene.props[prop].pose, next.props[prop].pose,
                                     static_cast<float>(tick - frame) / replay::ticks_per_frame);
    }
  }
  return scene;
}

}  // namespace hairpin::netcode
