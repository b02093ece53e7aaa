#include "client/render/car_visuals.hpp"

#include "client/scenery/race_effects.hpp"
#include "core/base/folders.hpp"

namespace hairpin::render {
namespace {

constexpr float in_the_way = 3.6F;  // m from the camera
constexpr std::array<float, 3> body_limits{32, 85, 1500};
constexpr float link_length = 0.5F;  // m, as the suspension is modelled

/// A car that this release has no model of is shown as the default car.
scenery::Model model_of(const sim::CarFile& car) {
  const bool has_own = car.name.find('/') == std::string::npos &&
                       std::filesystem::exists(content_folder() / "cars" / (car.name + ".json"));
  return scenery::load_model(has_own ? car.name : std::string(sim::default_car));
}

/// A model's origin is on the ground, between the axles.
Pose model_pose(const Pose& pose, const sim::CarSettings& car) {
  return {pose.to_world({car.body_centre().x, 0, -car.mass_height}), pose.rotation};
}

/// Its parts are placed as tools/content/cockpits.py has left room for them.
void queue_cockpit(const Pass& pass, ModelSet& model, const sim::CarSettings& settings,
                   const sim::CarState& car, const Instance& body) {
  constexpr float steering_ratio = 5;
  const auto turn = [&](const char* part, Vec3 from_eye, float tilt, float clockwise) {
    Instance instance = Instance::at(
        {car.pose.to_world(driver_eye(settings) + from_eye),
         car.pose.rotation * glm::angleAxis(tilt, y_axis) * glm::angleAxis(clockwise, x_axis)});
    instance.tint = body.tint;
    model.part(part).queue(pass, instance, body_limits);
  };
  model.part("cockpit").queue(pass, body, body_limits);
  turn("steering_wheel", {0.6F, 0, -0.29F}, 0.2F, -steering_ratio * car.steer_angle);
  for (const auto& [side, share] : {std::pair(0.075F, car.rpm / settings.engine.limit_rpm),
                                    {-0.075F, car.speed() / kmh(320)}}) {
    turn("needle", {0.74F, side, -0.27F}, 0, pi * (1.3F * std::min(share, 1.0F) - 0.7F));
  }
}

}  // namespace

CarVisuals::CarVisuals(const rules::RaceSettings& settings) {
  for (const sim::CarFile& file : settings.cars) {
    kits_.push_back({sim::parse_car(file), ModelSet(model_of(file))});
  }
  for (const rules::Entrant& entrant : settings.entrants) {
    cars_.push_back({entrant.car, scenery::linear_colour(entrant.colour),
                     static_cast<float>(cars_.size() + 1)});
  }
}

void CarVisuals::advance(const session::RaceView& view, const CameraView& camera, float seconds) {
  zoom_ = camera.zoom;
  for (int i = 0; i < std::ssize(cars_); ++i) {
    const session::RacerView& racer = view.racers.at(i);
    const bool shown =
        i == view.seat || glm::distance(camera.position, racer.car.pose.position) > in_the_way;
    cars_[i].from_inside = i == view.seat && camera.in_cockpit;
    cars_[i].shown = shown ? std::optional(racer) : std::nullopt;
    for (int wheel = 0; wheel < sim::wheel_count; ++wheel) {
      float& angle = cars_[i].wheel_angles.at(wheel);
      angle = std::fmod(angle + racer.car.wheel_spin.at(wheel) * seconds, 2 * pi);
    }
  }
}

void CarVisuals::queue(const Pass& pass, const Visual& car, const session::RacerView& racer) {
  auto& [settings, model] = kits_[car.kit];
  const Pose& pose = racer.car.pose;
  Instance body = Instance::at(model_pose(pose, settings));
  body.tint = {car.paint, 1};
  body.state = {scenery::braking_of(racer.car), racer.car.gear < 0 ? 1 : 0, car.livery, 0};
  body.tint.a = racer.faint ? 0.5F : 1;
  model.part("body").queue(pass, body, body_limits);
  if (car.from_inside && pass.caster == nullptr) {
    queue_cockpit(pass, model, settings, racer.car, body);
  }

  // The coarsest body has its wheels built in.
  const std::span<const float> limits(body_limits);
  if (pass.caster != nullptr && glm::distance(pose.position, pass.eye) > limits[0] * pass.detail) {
    return;
  }
  for (int wheel = 0; wheel < sim::wheel_count; ++wheel) {
    const float travel = racer.readings.wheels.at(wheel).compression;
    const Quat outward = glm::angleAxis(wheel % 2 == 0 ? 0 : pi, z_axis);
    const Quat turn = glm::angleAxis(wheel < 2 ? racer.car.steer_angle : 0, z_axis) *
                      glm::angleAxis(car.wheel_angles.at(wheel), y_axis) * outward;
    Instance tyre =
        Instance::at({pose.to_world(settings.hub(wheel) + travel * z_axis), pose.rotation * turn});
    tyre.tint.a = body.tint.a;
    model.part("wheel").queue(pass, tyre, limits.first(2));
    if (pass.caster == nullptr && !racer.faint) {
      const Pose link{
          pose.to_world(settings.hub(wheel) - outward * (link_length * y_axis)),
          pose.rotation * outward * glm::angleAxis(std::atan(travel / link_length), x_axis)};
      model.part("suspension").queue(pass, Instance::at(link), limits.first(1));
    }
  }
}

void CarVisuals::draw(const Pass& pass) {
  for (const Visual& car : cars_) {
    if (car.shown && !(car.shown->faint && pass.caster != nullptr)) {
      queue({pass.gpu, pass.frustum, pass.eye, pass.detail * zoom_, pass.caster}, car, *car.shown);
    }
  }
  for (Kit& kit : kits_) {
    kit.model.draw(pass, {"model", "car"});
  }
}

scenery::MeshData CarVisuals::contact_shadows() const {
  constexpr float softness = 0.75F;  // m
  scenery::MeshData mesh;
  for (const Visual& car : cars_) {
    if (!car.shown || car.shown->faint ||
        std::ranges::none_of(car.shown->readings.wheels,
                             [](const auto& wheel) { return wheel.compression > -0.08F; })) {
      continue;
    }
    const sim::CarSettings& settings = kits_[car.kit].settings;
    const Pose pose = model_pose(car.shown->car.pose, settings);
    const Vec2 half = Vec2(settings.size) / 2.0F + 0.35F;
    const auto corner = [&](float x, float y) {
      return scenery::Vertex{pose.to_world(Vec3(Vec2(x, y) * half, 0.07F)),
                             Vec3(half.x - softness),
                             Vec3(0.8F),
                             {y * half.y, x * half.x, half.y, softness}};
    };
    mesh.add_quad({corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)});
  }
  return mesh;
}

}  // namespace hairpin::render
