#include "client/render/car_visuals.hpp"

#include "client/render/figure_visuals.hpp"
#include "client/scenery/race_effects.hpp"

namespace hairpin::render {
namespace {

constexpr float in_the_way = 3.6F;  // m from the camera
constexpr std::array<float, 3> body_limits{32, 85, 1500};
constexpr float link_length = 0.5F;  // m, as the suspension is modelled

/// A car that this release has no model of is shown as the default one of its size.
scenery::Model model_of(const sim::CarFile& file, const sim::CarSettings& car) {
  const rules::Mode& mode = *std::ranges::find(rules::modes, car.fleet(), &rules::Mode::fleet);
  return scenery::load_model(rules::car_for(mode, file.name));
}

/// A model's origin is on the ground, between the axles.
Pose model_pose(const Pose& pose, const sim::CarSettings& car) {
  return {pose.to_world({car.body_centre().x, 0, -car.mass_height}), pose.rotation};
}

constexpr float steering_ratio = 5;

/// Its parts are placed as tools/content/cockpits.py has left room for them.
void queue_cockpit(const Pass& pass, ModelSet& model, const sim::CarSettings& settings,
                   const sim::CarState& car, const Instance& body) {
  const auto turn = [&](const char* part, Vec3 from_eye, float tilt, float clockwise) {
    Instance instance = Instance::at(
        {car.pose.to_world(driver_eye(settings) + from_eye),
         car.pose.rotation * glm::angleAxis(tilt, y_axis) * glm::angleAxis(clockwise, x_axis)});
    instance.tint = body.tint;
    model.part(part).queue(pass, instance, body_limits);
  };
  model.part("cockpit").queue(pass, body, body_limits);
  turn("steering_wheel", wheel_from_eye, wheel_tilt, -steering_ratio * car.steer_angle);
  for (const auto& [side, share] : {std::pair(0.075F, car.rpm / settings.engine.limit_rpm),
                                    {-0.075F, car.speed() / kmh(320)}}) {
    turn("needle", {0.74F, side, -0.27F}, 0, pi * (1.3F * std::min(share, 1.0F) - 0.7F));
  }
}

}  // namespace

CarVisuals::CarVisuals(const rules::RaceSettings& settings, const track::Track& track) {
  for (const sim::CarFile& file : settings.cars) {
    if (const sim::CarSettings car = sim::parse_car(file); car.has_wheels()) {
      const scenery::Model model = model_of(file, car);
      kits_.push_back(
          {car, ModelSet(model), scenery::Bodywork(model, car), scenery::Debris(track)});
    }
  }
  // Cars and the others never share a race.
  for (int racer = 0; kits_.size() == settings.cars.size() && racer < std::ssize(settings.entrants);
       ++racer) {
    const rules::Entrant& entrant = settings.entrants[racer];
    // The shader takes a negative number for a metallic paint.
    cars_.push_back({entrant.car, scenery::linear_colour(entrant.colour),
                     static_cast<float>(entrant.metallic ? -racer - 1 : racer + 1)});
  }
}

void CarVisuals::follow_dents(Visual& car, const netcode::RacerView& racer) {
  Kit& kit = kits_[car.kit];
  const std::vector<std::string> already_off = kit.bodywork.parts_off(car.dents);
  car.dents = racer.status.dents;
  car.dented.reset();
  if (std::ranges::any_of(car.dents, &rules::Dent::depth)) {
    car.dented =
        std::make_unique<ModelSet>(scenery::Model{{"body", kit.bodywork.dented(car.dents)}});
  }
  for (const std::string& part : kit.bodywork.parts_off(car.dents)) {
    if (std::ranges::count(already_off, part) == 0) {
      kit.fallen_parts.add(
          {part, model_pose(racer.car.pose, kit.settings), kit.settings.scale, car.paint},
          0.8F * racer.car.velocity, kit.model.part(part).bounds.centre());
    }
  }
}

void CarVisuals::advance(const netcode::RaceView& view, const CameraView& camera, float seconds) {
  zoom_ = camera.zoom;
  drivers_.clear();
  for (Kit& kit : kits_) {
    kit.fallen_parts.advance(std::min(seconds, 0.1F));
  }
  for (int i = 0; i < std::ssize(cars_); ++i) {
    const netcode::RacerView& racer = view.racers.at(i);
    const bool shown = i == view.seat || glm::distance(camera.position, racer.car.pose.position) >
                                             in_the_way * kits_[cars_[i].kit].settings.scale;
    cars_[i].from_inside = i == view.seat && camera.in_cockpit;
    cars_[i].shown = shown ? std::optional(racer) : std::nullopt;
    if (cars_[i].from_inside) {
      const Pose eye =
          animation::within(racer.car.pose, {driver_eye(kits_[cars_[i].kit].settings)});
      const Pose wheel =
          animation::within(eye, {wheel_from_eye, glm::angleAxis(wheel_tilt, y_axis)});
      drivers_.push_back(
          {"driver", driver_.hold(eye, wheel, -steering_ratio * racer.car.steer_angle, seconds),
           cars_[i].paint, 1, true});
    }
    if (racer.status.dents != cars_[i].dents) {
      follow_dents(cars_[i], racer);
    }
    for (int wheel = 0; wheel < sim::wheel_count; ++wheel) {
      float& angle = cars_[i].wheel_angles.at(wheel);
      angle = std::fmod(angle + racer.car.wheel_spin.at(wheel) * seconds, 2 * pi);
    }
  }
}

void CarVisuals::queue(const Pass& pass, Visual& car, const netcode::RacerView& racer) {
  const sim::CarSettings& settings = kits_[car.kit].settings;
  ModelSet& model = kits_[car.kit].model;
  const Pose& pose = racer.car.pose;
  Instance body = Instance::at(model_pose(pose, settings), settings.scale);
  const bool burnt = racer.status.wrecked_at > 0 && !racer.status.drowned;
  body.tint = {car.paint * (burnt ? 0.12F : 1), 1};
  body.state = {scenery::braking_of(racer.car), racer.car.gear < 0 ? 1 : 0, car.livery, 0};
  body.tint.a = racer.faint ? 0.5F : 1;
  const bool shows_dents =
      car.dented && glm::distance(pose.position, pass.eye) < body_limits[1] * pass.detail;
  (shows_dents ? *car.dented : model).part("body").queue(pass, body, body_limits);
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
        Instance::at({pose.to_world(settings.hub(wheel) + travel * z_axis), pose.rotation * turn},
                     settings.scale);
    tyre.tint.a = body.tint.a;
    model.part("wheel").queue(pass, tyre, limits.first(2));
    if (pass.caster == nullptr && !racer.faint) {
      const Pose link{
          pose.to_world(settings.hub(wheel) - outward * (link_length * settings.scale * y_axis)),
          pose.rotation * outward *
              glm::angleAxis(std::atan(travel / (link_length * settings.scale)), x_axis)};
      model.part("suspension").queue(pass, Instance::at(link, settings.scale), limits.first(1));
    }
  }
}

void CarVisuals::draw(const Pass& pass) {
  for (Visual& car : cars_) {
    if (car.shown && !(car.shown->faint && pass.caster != nullptr)) {
      queue({pass.gpu, pass.frustum, pass.eye, pass.detail * zoom_, pass.caster}, car, *car.shown);
    }
    if (car.dented) {
      car.dented->draw(pass, {"model", "car"});
    }
  }
  for (Kit& kit : kits_) {
    for (const scenery::Figure& part : kit.fallen_parts.figures()) {
      kit.model.part(part.model).queue(pass, instance_of(part), std::span(body_limits).first(2));
    }
    kit.model.draw(pass, {"model", "car"});
  }
}

scenery::MeshData CarVisuals::contact_shadows() const {
  scenery::MeshData mesh;
  for (const Visual& car : cars_) {
    const sim::CarSettings& settings = kits_[car.kit].settings;
    const float softness = 0.75F * settings.scale;  // m
    if (!car.shown || car.shown->faint ||
        std::ranges::none_of(car.shown->readings.wheels, [&](const auto& wheel) {
          return wheel.compression > -0.08F * settings.scale;
        })) {
      continue;
    }
    const Pose pose = model_pose(car.shown->car.pose, settings);
    const Vec2 half = Vec2(settings.size) / 2.0F + 0.35F * settings.scale;
    const auto corner = [&](float x, float y) {
      return scenery::Vertex{pose.to_world(Vec3(Vec2(x, y) * half, 0.07F * settings.scale)),
                             Vec3(half.x - softness),
                             Vec3(0.8F),
                             {y * half.y, x * half.x, half.y, softness}};
    };
    mesh.add_quad({corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)});
  }
  return mesh;
}

}  // namespace hairpin::render
