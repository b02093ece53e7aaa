#include "client/present/car/car_visuals.hpp"

#include "client/present/car/car_effects.hpp"
#include "core/competition/weekend.hpp"

namespace hairpin::present {
namespace {

constexpr std::array<float, 3> body_limits{32, 85, 1500};  // m, for each level of detail
constexpr render::Material car_material{"model", "car"};
constexpr scenery::Reach no_shadow{0, 0};

/// A model's origin is on the ground, between the axles.
Pose model_pose(const Pose& pose, const car::Settings& car) {
  return {pose.to_world({car.body_centre().x, 0, -car.mass_height}), pose.rotation};
}

/// Rivals against the clock fade out as they near the followed car, or a pack of them would hide
/// it. A lap's ghost, which has no place in the order, goes only where it would smear that car.
float opacity_of(const netcode::RaceView& view, int index, float scale) {
  constexpr float same_place = 0.4F;  // m
  const netcode::RacerView& racer = view.racers[index];
  if (racer.status.absent) {
    return 0;
  }
  if (!racer.faint || index == view.seat) {
    return racer.faint ? 0.5F : 1;
  }
  const float apart =
      glm::distance(view.own().state().pose.position, racer.state().pose.position) / scale;
  return 0.5F * (racer.standing.position > 0 ? glm::smoothstep(6.0F, 16.0F, apart)
                                             : glm::step(same_place, apart));
}

/// A part of a car that has this many levels of detail. A ghost casts no shadow.
render::Piece piece_of(const SceneFrame& frame, const netcode::RacerView& racer, const char* part,
                       const render::Instance& instance, std::size_t levels) {
  return {part,
          instance,
          std::span(body_limits).first(levels),
          frame.camera.zoom,
          racer.state().pose.position,
          {},
          racer.faint ? no_shadow : scenery::Reach()};
}

/// A soft shadow straight below a car, which seats it on the road wherever the sun is.
void add_contact_shadow(const car::Settings& settings, const netcode::RacerView& racer,
                        scenery::MeshData& mesh) {
  const float softness = 0.75F * settings.scale;  // m
  if (racer.faint || std::ranges::none_of(car_in(racer).readings().wheels, [&](const auto& wheel) {
        return wheel.compression > -0.08F * settings.scale;
      })) {
    return;
  }
  const Pose pose = model_pose(racer.state().pose, settings);
  const Vec2 half = Vec2(settings.size) / 2.0F + 0.35F * settings.scale;
  const auto corner = [&](float x, float y) {
    return scenery::Vertex{pose.to_world(Vec3(Vec2(x, y) * half, 0.07F * settings.scale)),
                           Vec3(half.x - softness),
                           Vec3(0.8F),
                           {y * half.y, x * half.x, half.y, softness}};
  };
  mesh.add_quad({corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)});
}

/// The number on a car's doors, which also picks its livery. It goes by the entrant's id, so it
/// lasts through a weekend. The shader draws two digits, and takes a negative for metallic paint.
float livery_of(const race::Entrant& entrant, int racer) {
  constexpr race::EntrantId player_numbers = 99 - race::max_racers;
  // A car that is only on show has no id.
  const race::EntrantId id = entrant.id > 0 ? entrant.id : static_cast<race::EntrantId>(racer + 1);
  const race::EntrantId number =
      id < competition::first_rival_id
          ? (id - 1) % player_numbers + 1
          : player_numbers + 1 + (id - competition::first_rival_id) % race::max_racers;
  return (entrant.metallic ? -1.0F : 1.0F) * static_cast<float>(number);
}

}  // namespace

CarVisuals::CarVisuals(const track::Track& track, const race::Settings& settings,
                       const ShownCars& cars) {
  for (const ShownCar& car : cars.kinds()) {
    const render::ModelPointer model = car_model(car.model);
    if (!model) {
      throw Error("{} is missing, or is not a car's model.",
                  scenery::model_path(car.model).string());
    }
    kinds_.push_back({&car, model, Bodywork(*model, car.settings), Debris(track)});
  }
  for (int racer = 0; racer < std::ssize(settings.entrants); ++racer) {
    const race::Entrant& entrant = settings.entrants[racer];
    cars_.push_back(
        {entrant.car, scenery::linear_colour(entrant.colour), livery_of(entrant, racer)});
  }
}

void CarVisuals::show(const SceneFrame& frame) {
  // m from the camera, within which a rival would fill the picture
  constexpr float in_the_way = 3.6F;
  for (Kind& kind : kinds_) {
    kind.fallen_parts.advance(std::min(frame.seconds, 0.1F));
  }
  for (int i = 0; i < std::ssize(cars_); ++i) {
    Car& car = cars_[i];
    const netcode::RacerView& racer = frame.view.racers.at(i);
    const car::Settings& settings = kinds_[car.kind].car->settings;
    // A latecomer brings their own id to a vacant seat.
    if (frame.view.entrants && i < std::ssize(*frame.view.entrants)) {
      car.livery = livery_of((*frame.view.entrants)[i], i);
    }
    if (racer.status.dents != car.dents) {
      follow_dents(car, racer);
    }
    for (int wheel = 0; wheel < car::wheel_count; ++wheel) {
      float& angle = car.wheel_angles.at(wheel);
      angle = std::fmod(angle + car_in(racer).state().wheel_spin.at(wheel) * frame.seconds, 2 * pi);
    }
    const bool is_own = i == frame.view.seat;
    car.opacity = opacity_of(frame.view, i, settings.scale);
    if (car.opacity == 0 || (!is_own && glm::distance(frame.eye(), racer.state().pose.position) <=
                                            in_the_way * settings.scale)) {
      continue;
    }
    add_body(frame, car, racer);
    add_wheels(frame, car, racer);
    add_contact_shadow(settings, racer, frame.scene.ground_shadows);
    if (is_own && frame.camera.in_cockpit) {
      add_cockpit(frame, car, racer);
    }
  }
  for (Kind& kind : kinds_) {
    for (const Figure& part : kind.fallen_parts.figures()) {
      kind.pieces.emplace_back(part.piece()).limits = std::span(body_limits).first(2);
    }
    frame.scene.batches.push_back({kind.model, car_material, std::exchange(kind.pieces, {})});
  }
}

void CarVisuals::follow_dents(Car& car, const netcode::RacerView& racer) {
  Kind& kind = kinds_[car.kind];
  const car::Settings& settings = kind.car->settings;
  const std::vector<std::string> already_off = kind.bodywork.parts_off(car.dents);
  car.dents = racer.status.dents;
  car.dented.reset();
  if (std::ranges::any_of(car.dents, &race::Dent::depth)) {
    car.dented =
        std::make_shared<scenery::Model>(scenery::Model{{"body", kind.bodywork.dented(car.dents)}});
  }
  for (const std::string& part : kind.bodywork.parts_off(car.dents)) {
    if (std::ranges::count(already_off, part) == 0) {
      kind.fallen_parts.add(
          {part, model_pose(racer.state().pose, settings), settings.scale, car.paint},
          0.8F * racer.state().velocity, kind.model->at(part).bounds().centre());
    }
  }
}

render::Instance CarVisuals::body_of(const ShownCar& shown, const Car& car,
                                     const netcode::RacerView& racer) {
  auto body =
      render::Instance::at(model_pose(racer.state().pose, shown.settings), shown.settings.scale);
  const bool burnt = racer.status.wrecked_at > 0 && !racer.status.drowned;
  body.tint = {car.paint * (burnt ? 0.12F : 1), car.opacity};
  body.state = {braking_of(car_in(racer).state()), car_in(racer).state().gear < 0 ? 1 : 0,
                car.livery, 0};
  return body;
}

void CarVisuals::add_body(const SceneFrame& frame, const Car& car,
                          const netcode::RacerView& racer) {
  Kind& kind = kinds_[car.kind];
  render::Piece body = piece_of(frame, racer, "body", body_of(*kind.car, car, racer), 3);
  if (car.dented) {
    // Dents show only from near by.
    render::Piece dented = body;
    dented.reach.to = body.reach.from = body_limits[1];
    frame.scene.batches.push_back({car.dented, car_material, {dented}});
  }
  kind.pieces.push_back(std::move(body));
}

/// The coarsest body has its wheels built in, so these have fewer levels of detail.
void CarVisuals::add_wheels(const SceneFrame& frame, const Car& car,
                            const netcode::RacerView& racer) {
  constexpr float link_length = 0.5F;  // m, as the suspension is modelled
  Kind& kind = kinds_[car.kind];
  const car::Settings& settings = kind.car->settings;
  const Pose& pose = racer.state().pose;
  for (int wheel = 0; wheel < car::wheel_count; ++wheel) {
    const float travel = car_in(racer).readings().wheels.at(wheel).compression;
    const Quat outward = glm::angleAxis(wheel % 2 == 0 ? 0 : pi, z_axis);
    const Quat turn = glm::angleAxis(wheel < 2 ? car_in(racer).state().steer_angle : 0, z_axis) *
                      glm::angleAxis(car.wheel_angles.at(wheel), y_axis) * outward;
    render::Instance tyre = render::Instance::at(
        {pose.to_world(settings.hub(wheel) + travel * z_axis), pose.rotation * turn},
        settings.scale);
    tyre.tint.a = car.opacity;
    render::Piece& piece = kind.pieces.emplace_back(piece_of(frame, racer, "wheel", tyre, 2));
    piece.shadow_reach.to = std::min(piece.shadow_reach.to, body_limits[0]);
    if (!racer.faint) {
      const Pose link{
          pose.to_world(settings.hub(wheel) - outward * (link_length * settings.scale * y_axis)),
          pose.rotation * outward *
              glm::angleAxis(std::atan(travel / (link_length * settings.scale)), x_axis)};
      render::Piece arm =
          piece_of(frame, racer, "suspension", render::Instance::at(link, settings.scale), 1);
      arm.shadow_reach = no_shadow;
      kind.pieces.push_back(std::move(arm));
    }
  }
}

/// The wheel and the needles go where tools/content/cockpits.py has left room for them.
void CarVisuals::add_cockpit(const SceneFrame& frame, const Car& car,
                             const netcode::RacerView& racer) {
  Kind& kind = kinds_[car.kind];
  const ShownCar& shown = *kind.car;
  const car::State& state = car_in(racer).state();
  const render::Instance body = body_of(shown, car, racer);
  const auto add = [&](const char* part, const render::Instance& instance) {
    kind.pieces.emplace_back(piece_of(frame, racer, part, instance, 3)).shadow_reach = no_shadow;
  };
  const auto add_turned = [&](const char* part, Vec3 from_eye, float tilt, float clockwise) {
    auto instance = render::Instance::at(
        {state.pose.to_world(shown.driver_eye() + from_eye),
         state.pose.rotation * glm::angleAxis(tilt, y_axis) * glm::angleAxis(clockwise, x_axis)});
    instance.tint = body.tint;
    add(part, instance);
  };
  const float steered = -shown.steering_ratio * state.steer_angle;
  add("cockpit", body);
  add_turned("steering_wheel", wheel_from_eye, wheel_tilt, steered);
  for (const auto& [side, share] : {std::pair(0.075F, state.rpm / shown.settings.engine.limit_rpm),
                                    {-0.075F, state.speed() / shown.top_speed}}) {
    add_turned("needle", {0.74F, side, -0.27F}, 0, pi * (1.3F * std::min(share, 1.0F) - 0.7F));
  }
  const Pose eye = animation::within(state.pose, {shown.driver_eye()});
  const Pose wheel = animation::within(eye, steering_wheel_pose());
  frame.scene.actors.push_back(
      person("driver", driver_.hold(eye, wheel, steered, frame.seconds), car.paint, 1, true));
}

}  // namespace hairpin::present
