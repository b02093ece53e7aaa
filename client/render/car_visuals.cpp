#include "client/render/car_visuals.hpp"

#include <OgreSubEntity.h>

#include "client/render/model.hpp"
#include "core/base/folders.hpp"

namespace hairpin::render {
namespace {

constexpr float wheel_distance = 250;  // m, past which wheels are not drawn
constexpr float in_the_way = 3.6F;     // m from the camera

/// A car that this release has no model of is shown as the default car.
Model model_of(const sim::CarFile& car) {
  const bool has_own = car.name.find('/') == std::string::npos &&
                       std::filesystem::exists(content_folder() / "cars" / (car.name + ".json"));
  return load_model(has_own ? car.name : std::string(sim::default_car));
}

/// The shadow that a car casts straight down, which seats it on the road whatever the sun does.
MeshData contact_shadow(const sim::CarSettings& car) {
  MeshData patch;
  const Vec2 half = Vec2(car.size) / 2.0F + 0.35F;
  for (const Vec2 corner : {Vec2(-1, -1), Vec2(1, -1), Vec2(1, 1), Vec2(-1, 1)}) {
    patch.vertices.push_back(
        {Vec3(corner * half, 0.05F), z_axis, Vec3(0), glm::vec4(corner * half, half)});
  }
  patch.join_quad(0, 1, 2, 3);
  return patch;
}

}  // namespace

CarVisuals::CarVisuals(Ogre::SceneManager& scene, const rules::RaceSettings& settings)
    : group_(scene) {
  struct Kit {
    sim::CarSettings settings;
    Ogre::MeshPtr body;
    Ogre::MeshPtr wheel;
    Ogre::MeshPtr shadow;
  };
  std::vector<Kit> kits;
  for (const sim::CarFile& file : settings.cars) {
    const Model model = model_of(file);
    const sim::CarSettings car = sim::parse_car(file);
    kits.push_back({car, group_.upload(model.at("body"), "car"),
                    group_.upload(model.at("wheel"), "solid"),
                    group_.upload(contact_shadow(car), "contact_shadow")});
  }
  for (const rules::Entrant& entrant : settings.entrants) {
    const Kit& kit = kits[entrant.car];
    Ogre::SceneNode* node = group_.root().createChildSceneNode();
    Visual car{
        kit.settings, linear_colour(entrant.colour), node, &group_.add(kit.body, *node), {}, {}};
    Ogre::Entity& shadow = group_.add(kit.shadow, *node);
    shadow.setCastShadows(false);
    for (Ogre::Entity* part : {car.body, &shadow}) {
      part->getParentSceneNode()->setPosition(kit.settings.body_centre().x, 0,
                                              -kit.settings.mass_height);
    }
    for (Ogre::SceneNode*& wheel : car.wheels) {
      Ogre::Entity& entity = group_.add(kit.wheel, *node);
      entity.setRenderingDistance(wheel_distance);
      wheel = entity.getParentSceneNode();
    }
    cars_.push_back(std::move(car));
  }
}

void CarVisuals::update(const session::RaceView& view, Vec3 camera, float seconds) {
  for (int i = 0; i < std::ssize(cars_); ++i) {
    Visual& visual = cars_[i];
    const session::RacerView& racer = view.racers.at(i);
    const sim::CarState& car = racer.car;
    set_pose(*visual.node, car.pose);
    visual.node->setVisible(i == view.seat ||
                            glm::distance(camera, car.pose.position) > in_the_way);
    const float braking = car.gear < 0 ? car.controls.throttle() : car.controls.brake();
    visual.body->getSubEntity(0)->setCustomParameter(
        0, {visual.paint.r, visual.paint.g, visual.paint.b, std::min(4 * braking, 1.0F)});
    for (int wheel = 0; wheel < sim::wheel_count; ++wheel) {
      float& angle = visual.wheel_angles[wheel];
      angle = std::fmod(angle + car.wheel_spin[wheel] * seconds, 2 * pi);
      const Quat turn = glm::angleAxis(wheel < 2 ? car.steer_angle : 0, z_axis) *
                        glm::angleAxis(angle, y_axis) *
                        glm::angleAxis(wheel % 2 == 0 ? 0 : pi, z_axis);
      set_pose(
          *visual.wheels[wheel],
          {visual.settings.hub(wheel) + racer.readings.wheels[wheel].compression * z_axis, turn});
    }
  }
}

}  // namespace hairpin::render
