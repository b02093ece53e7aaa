#include "core/rules/race.hpp"

#include "core/base/digest.hpp"
#include "core/rules/flags.hpp"
#include "core/sim/car_dynamics.hpp"

namespace hairpin::rules {
namespace {

constexpr int ticks_between_flags = 10;
constexpr float reset_setback = 2;  // m
constexpr int reset_ghost_ticks = 2 * sim::ticks_per_second;

// The time limit: a crawl over the whole distance, until somebody has won.
constexpr double crawl_speed = 6;  // m/s
constexpr int spare_ticks = 60 * sim::ticks_per_second;
constexpr int longest_race_ticks = 6 * 3600 * sim::ticks_per_second;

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
  if (progress.segment < 0 || progress.segment >= road.segment_count() ||
      progress.gates_passed < 0 || std::abs(progress.travelled) > 1e8 ||
      standing.flag > Flag::chequered) {
    throw Error("the data holds an impossible place in the race");
  }
}

/// The handbrake lets the engine rev. Once the car is `released`, the throttle takes it off.
sim::Controls on_the_grid(sim::Controls controls, bool released) {
  if (!released || controls.throttle() == 0) {
    controls.set(sim::Button::handbrake, true);
  }
  controls.set_brake(0);
  return controls;
}

/// After the flag a car slows to a stop along the road.
sim::Controls slowing_down(const track::Road& road, const sim::CarState& car,
                           const sim::CarReadings& readings) {
  sim::Controls controls = sim::Controls::assisted();
  controls.set_brake(road.closed() ? 0.3F : 1);
  controls.set(sim::Button::handbrake, car.forward_speed() < 2);
  if (readings.place) {
    const Vec3 aim =
        road.section(readings.place->distance + 6 + car.speed() / 2)
            .point((road.in_pits(*readings.place) ? 1 : 0.9F) * readings.place->offset);
    controls.set_steer(3 * angle_between(Vec2(car.pose.forward()), Vec2(aim - car.pose.position)));
  }
  return controls;
}

}  // namespace

Race::Race(std::shared_ptr<const track::Track> track, RaceSettings settings)
    : track_(std::move(track)),
      settings_(std::move(settings)),
      event_(&track_->event(settings_.event)),
      world_(*track_) {
  const std::vector<sim::CarSettings> cars = parse_cars(settings_, *track_);
  for (const Entrant& entrant : settings_.entrants) {
    const track::GridSlot& slot = event_->grid[bodies_.size()];
    const track::RoadSection section = track_->road.section(event_->start - slot.behind);
    const sim::CarSettings& car = cars[entrant.car];
    bodies_.push_back(world_.add_car(car, sim::car_at_rest(car, section, slot.offset)));
    course().put_at(standings_.emplace_back().progress, -slot.behind);
  }
  events_.reserve(4 * bodies_.size());
  const double crawl_ticks = settings_.laps * static_cast<double>(event_->gates.back()) /
                             crawl_speed * sim::ticks_per_second;
  clock_.last_tick = std::min(spare_ticks + static_cast<int>(crawl_ticks), longest_race_ticks);
  rank();
}

std::span<const RaceEvent> Race::step(std::span<const Input> inputs) {
  events_.clear();
  if (over()) {
    return events_;
  }
  const bool racing = started();
  std::array<Vec3, max_racers> before{};
  for (int racer = 0; racer < racer_count(); ++racer) {
    const Standing& standing = standings_[racer];
    if (racing && inputs[racer].controls.held(sim::Button::reset) && !standing.out() &&
        standing.reset_ticks == 0) {
      reset(racer);
    }
    before[racer] = car(racer).pose.position;
  }
  move_cars(inputs);
  for (int racer = 0; racer < racer_count(); ++racer) {
    if (!racing) {
      judge_start(racer);
    } else if (!standings_[racer].out()) {
      judge(racer, inputs[racer], before[racer]);
    }
  }
  for (int racer = tick() % ticks_between_flags; racing && racer < racer_count();
       racer += ticks_between_flags) {
    standings_[racer].flag = flag_for(*this, racer);
  }
  rank();
  if (std::ranges::all_of(standings_, &Standing::out)) {
    clock_.last_tick = clock_.tick;
  }
  return events_;
}

void Race::predict(std::span<const Input> inputs, std::bitset<max_racers> left_alone) {
  for (int racer = 0; racer < racer_count(); ++racer) {
    world_.set_asleep(bodies_[racer], left_alone[racer]);
  }
  move_cars(inputs);
  for (const sim::Handle body : bodies_) {
    world_.set_asleep(body, false);
  }
}

void Race::move_cars(std::span<const Input> inputs) {
  for (int racer = 0; racer < racer_count(); ++racer) {
    sim::Controls controls = inputs[racer].controls;
    const auto& place = readings(racer).place;
    if (!started()) {
      controls = on_the_grid(controls, tick() >= release_tick);
    } else if (standings_[racer].out()) {
      controls = slowing_down(track_->road, car(racer), readings(racer));
    } else if (place && track_->road.in_pits(*place)) {
      controls = limited(controls, car(racer), track_->road.pit_lane()->speed_limit);
    }
    world_.set_controls(bodies_[racer], controls);
    if (!settings_.options.contact) {
      world_.set_ghost(bodies_[racer], true);
    }
  }
  world_.set_grip(grip_when(wetness()));
  world_.step();
  ++clock_.tick;
}

float Race::wetness(double seconds_ahead) const {
  return Forecast(settings_.weather, settings_.seed,
                  settings_.laps * static_cast<double>(event_->gates.back()))
      .wetness_at(seconds() + seconds_ahead);
}

void Race::reset(int racer) {
  Standing& standing = standings_[racer];
  double travelled = standing.progress.travelled - reset_setback;
  if (!track_->road.closed()) {
    // The car must fit in front of the wall at the start, where it cannot have been any nearer.
    const double at_wall = car_settings(racer).size.x / 2 - event_->start;
    travelled = std::max(travelled, std::min(at_wall, standing.progress.travelled));
  }
  const track::RoadSection section = track_->road.section(course().road_distance(travelled));
  // A reset is no way out of the pit lane, and no repair.
  const auto& lane = track_->road.pit_lane();
  const float offset = lane && standing.pit.under_way
                           ? lane->side * lane->fast_lane()
                           : (section.left.width - section.right.width) / 2;
  sim::CarState state = sim::car_at_rest(car_settings(racer), section, offset);
  state.damage = car(racer).damage;
  state.ghost = true;
  set_car(racer, state);
  course().put_at(standing.progress, travelled);
  standing.lap_is_clean = false;
  standing.reset_ticks = reset_ghost_ticks;
  standing.wrong_way_ticks = 0;
  ++standing.resets;
  note(EventKind::reset, racer);
}

void Race::note(EventKind kind, int racer, int value) {
  events_.push_back({tick(), kind, static_cast<std::uint8_t>(racer), value});
}

void Race::set_standing(int racer, const Standing& standing) {
  check_standing(standing, track_->road);
  standings_[racer] = standing;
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
  if (settings_.options != RaceOptions()) {
    write(settings_.options);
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
  const std::vector<sim::CarSettings> cars = parse_cars(settings, *track_);
  std::vector<Standing> standings;
  std::vector<sim::CarState> states;
  for (const Entrant& entrant : settings.entrants) {
    read(standings.emplace_back(), states.emplace_back());
    check_standing(standings.back(), track_->road);
    sim::check_state(cars[entrant.car], states.back());
  }
  if (!read.rest().empty()) {
    read(settings.options);
  }

  for (const sim::Handle body : std::exchange(bodies_, {})) {
    world_.remove(body);
  }
  for (const Entrant& entrant : settings.entrants) {
    bodies_.push_back(world_.add_car(cars[entrant.car], states[bodies_.size()]));
  }
  settings_ = std::move(settings);
  event_ = &track_->event(settings_.event);
  clock_ = clock;
  standings_ = std::move(standings);
}

std::string checksum(const Race& race) {
  return to_hex(digest(race.save()).substr(0, 8));
}

}  // namespace hairpin::rules
