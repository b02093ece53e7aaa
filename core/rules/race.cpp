#include "core/rules/race.hpp"

#include "core/base/digest.hpp"
#include "core/rules/referee.hpp"
#include "core/sim/car_dynamics.hpp"

namespace hairpin::rules {
namespace {

std::vector<sim::CarSettings> parse_cars(const RaceSettings& settings, const track::Track& track) {
  check_settings(settings, track);
  std::vector<sim::CarSettings> cars;
  cars.reserve(settings.cars.size());
  for (const sim::CarFile& file : settings.cars) {
    cars.push_back(sim::parse_car(file));
  }
  return cars;
}

void check_standing(const Standing& standing, const track::Road& road) {
  const Progress& progress = standing.progress;
  if (progress.segment < 0 || progress.segment >= std::max(road.segment_count(), 1) ||
      progress.gates_passed < 0 || std::abs(progress.travelled) > 1e8 ||
      standing.flag > Flag::chequered) {
    throw Error("the data holds an impossible place in the race");
  }
}

std::unique_ptr<Referee> referee_for(Race& race) {
  const std::string& mode = race.settings().mode;
  for (const auto& [name, make] : {std::pair(rally_mode, &rally_referee),
                                   {arena_mode, &arena_referee},
                                   {slope_mode, &slope_referee},
                                   {duel_mode, &duel_referee}}) {
    if (mode == name) {
      return make(race);
    }
  }
  return circuit_referee(race);
}

/// What a save holds of the settings beside their `fields` and their options.
void transfer_later_settings(auto& settings, auto& visit) {
  visit(settings.wrecks, settings.goal);
  for (auto& entrant : settings.entrants) {
    visit(entrant.upgrades, entrant.metallic);
  }
}

}  // namespace

Race::Race(std::shared_ptr<const track::Track> track, RaceSettings settings)
    : track_(std::move(track)),
      settings_(std::move(settings)),
      event_(&track_->event(settings_.event)),
      world_(*track_),
      referee_(referee_for(*this)),
      standings_(settings_.entrants.size()),
      scene_(*track_, settings_) {
  const std::vector<sim::CarSettings> cars = parse_cars(settings_, *track_);
  for (const Entrant& entrant : settings_.entrants) {
    const sim::CarSettings& car = cars[entrant.car];
    bodies_.push_back(world_.add_car(car, referee_->line_up(racer_count(), car)));
  }
  events_.reserve(4 * bodies_.size());
  clock_.last_tick = referee_->time_limit();
  referee_->rank();
}

Race::~Race() = default;

std::span<const RaceEvent> Race::step(std::span<const Input> inputs) {
  events_.clear();
  if (over()) {
    return events_;
  }
  referee_->grant_resets(inputs);
  std::array<Vec3, max_racers> before{};
  for (int racer = 0; racer < racer_count(); ++racer) {
    before[racer] = car(racer).pose.position;
  }
  move_bodies(inputs);
  referee_->judge_tick(inputs, std::span(before).first(bodies_.size()));
  if (std::ranges::all_of(standings_, &Standing::out)) {
    clock_.last_tick = clock_.tick;
  }
  return events_;
}

void Race::predict(std::span<const Input> inputs, std::bitset<max_racers> left_alone) {
  for (int racer = 0; racer < racer_count(); ++racer) {
    world_.set_asleep(bodies_[racer], left_alone[racer]);
  }
  move_bodies(inputs);
  for (const sim::Handle body : bodies_) {
    world_.set_asleep(body, false);
  }
}

void Race::move_bodies(std::span<const Input> inputs) {
  for (int racer = 0; racer < racer_count(); ++racer) {
    const sim::Handle body = bodies_[racer];
    world_.set_controls(body, referee_->controls_for(racer, inputs[racer].controls));
    world_.set_modifiers(body, referee_->modifiers_for(racer));
    world_.rider(body) = status(racer).rider;
    if (!settings_.options.contact) {
      world_.set_ghost(body, true);
    }
  }
  world_.set_grip(grip_when(wetness()));
  world_.step({scene_.props, scene_.fired_at, tick()});
  for (int racer = 0; racer < racer_count(); ++racer) {
    scene_.racers[racer].rider = world_.rider(bodies_[racer]);
  }
  ++clock_.tick;
  referee_->move_with_bodies();
}

float Race::wetness(double seconds_ahead) const {
  return forecast_for(settings_, *track_).wetness_at(seconds() + seconds_ahead);
}

void Race::set_standing(int racer, const Standing& standing) {
  check_standing(standing, track_->road);
  standings_[racer] = standing;
}

void Race::set_scene(const Scene& scene) {
  scene.check_against(scene_);
  scene_ = scene;
}

Bytes Race::save() const {
  Bytes bytes;
  save(bytes);
  return bytes;
}

void Race::save(Bytes& bytes) const {
  bytes.clear();
  ByteWriter write(bytes);
  write(sim::physics_version, settings_, clock_);
  for (int racer = 0; racer < racer_count(); ++racer) {
    write(standings_[racer], car(racer));
  }
  if (settings_.options != RaceOptions() || settings_.has_scene()) {
    write(settings_.options);
  }
  if (settings_.has_scene()) {
    transfer_later_settings(settings_, write);
    write(scene_);
  }
  if (scene_.duel) {
    write(*scene_.duel);
  }
}

void Race::restore(ByteView bytes) {
  ByteReader read(bytes);
  if (const auto version = read.read<std::uint32_t>(); version != sim::physics_version) {
    throw Error("the race was saved with physics version {}, and this is version {}", version,
                sim::physics_version);
  }
  auto settings = read.read<RaceSettings>();
  const auto clock = read.read<Clock>();
  std::vector<Standing> standings(settings.entrants.size());
  std::vector<sim::CarState> states(settings.entrants.size());
  for (std::size_t racer = 0; racer < states.size(); ++racer) {
    read(standings[racer], states[racer]);
  }
  if (!read.rest().empty()) {
    read(settings.options);
  }
  const Scene first(*track_, settings);
  Scene scene = first;
  if (!read.rest().empty()) {
    transfer_later_settings(settings, read);
    read(scene);
  }
  if (scene.duel) {
    read(*scene.duel);
  }

  const std::vector<sim::CarSettings> cars = parse_cars(settings, *track_);
  scene.check_against(first);
  for (std::size_t racer = 0; racer < states.size(); ++racer) {
    check_standing(standings[racer], track_->road);
    sim::check_state(cars[settings.entrants[racer].car], states[racer]);
  }

  for (const sim::Handle body : std::exchange(bodies_, {})) {
    world_.remove(body);
  }
  for (const Entrant& entrant : settings.entrants) {
    bodies_.push_back(world_.add_car(cars[entrant.car], states[bodies_.size()]));
  }
  settings_ = std::move(settings);
  event_ = &track_->event(settings_.event);
  referee_ = referee_for(*this);
  clock_ = clock;
  standings_ = std::move(standings);
  scene_ = std::move(scene);
}

std::string checksum(const Race& race) {
  return to_hex(digest(race.save()).substr(0, 8));
}

}  // namespace hairpin::rules
