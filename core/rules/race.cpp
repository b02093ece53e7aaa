#include "core/rules/race.hpp"

#include <numeric>

#include "core/base/digest.hpp"
#include "core/sim/car_dynamics.hpp"

namespace hairpin::rules {
namespace {

constexpr float counted_impact = 1;  // m/s
constexpr float tolerated_cut = 5;   // m in a lap
constexpr float reset_setback = 2;   // m
constexpr int reset_ghost_ticks = 2 * sim::ticks_per_second;

// The time limit: a crawl over the whole distance, then less once somebody has won.
constexpr double crawl_speed = 6;  // m/s
constexpr int spare_ticks = 60 * sim::ticks_per_second;
constexpr int longest_race_ticks = 6 * 3600 * sim::ticks_per_second;
constexpr int least_wait_for_stragglers = 60 * sim::ticks_per_second;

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
      progress.gates_passed < 0 || std::abs(progress.travelled) > 1e8) {
    throw Error("the data holds an impossible place in the race");
  }
}

/// On the grid the engine revs, and nothing moves.
sim::Controls held_on_grid(sim::Controls controls) {
  controls.set(sim::Button::handbrake, true);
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
    const Vec3 aim = road.section(readings.place->distance + 6 + car.speed() / 2)
                         .point(0.9F * readings.place->offset);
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
    if (racing && inputs[racer].controls.held(sim::Button::reset) && !standing.finished() &&
        standing.reset_ticks == 0) {
      reset(racer);
    }
    before[racer] = car(racer).pose.position;
  }
  move_cars(inputs);
  for (int racer = 0; racing && racer < racer_count(); ++racer) {
    if (!standings_[racer].finished()) {
      judge(racer, inputs[racer], before[racer]);
    }
  }
  rank();
  if (std::ranges::all_of(standings_, &Standing::finished)) {
    clock_.last_tick = clock_.tick;
  }
  return events_;
}

void Race::predict(std::span<const Input> inputs) {
  move_cars(inputs);
}

void Race::move_cars(std::span<const Input> inputs) {
  for (int racer = 0; racer < racer_count(); ++racer) {
    sim::Controls controls = inputs[racer].controls;
    if (!started()) {
      controls = held_on_grid(controls);
    } else if (standings_[racer].finished()) {
      controls = slowing_down(track_->road, car(racer), readings(racer));
    }
    world_.set_controls(bodies_[racer], controls);
  }
  world_.set_grip(grip_in(settings_.weather));
  world_.step();
  ++clock_.tick;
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
  sim::CarState state = sim::car_at_rest(car_settings(racer), section,
                                         (section.left.width - section.right.width) / 2);
  state.ghost = true;
  set_car(racer, state);
  course().put_at(standing.progress, travelled);
  standing.lap_is_clean = false;
  standing.reset_ticks = reset_ghost_ticks;
  ++standing.resets;
  note(EventKind::reset, racer);
}

void Race::judge(int racer, const Input& input, Vec3 from) {
  Standing& standing = standings_[racer];
  if (standing.reset_ticks > 0) {
    --standing.reset_ticks;
  } else if (car(racer).ghost && !world_.overlaps_another(bodies_[racer])) {
    world_.set_ghost(bodies_[racer], false);
  }
  if (standing.contact_ticks > 0) {
    --standing.contact_ticks;
  } else if (const float impact = readings(racer).impact_speed; impact > counted_impact) {
    ++standing.contacts;
    standing.contact_ticks = sim::ticks_per_second;
    note(EventKind::contact, racer, static_cast<int>(impact * 100));
  }

  Progress& progress = standing.progress;
  const bool was_off_course = progress.off_course;
  const auto gate_share =
      course().follow(progress, from, car(racer).pose.position, readings(racer).place);
  if (progress.off_course && !was_off_course) {
    note(EventKind::off_course, racer);
  }
  standing.lap_is_clean &= !input.by_ai && !progress.off_course && progress.cut <= tolerated_cut;
  standing.lap_used_aids |= input.controls.uses_aids();
  if (gate_share) {
    const double seconds_at_gate = seconds() - (1.0 - *gate_share) / sim::ticks_per_second;
    const int now_ms = std::max(static_cast<int>(std::lround(seconds_at_gate * 1000)), 1);
    if (progress.gates_passed % course().gates_per_lap() == 0) {
      complete_lap(racer, now_ms);
    } else {
      note(EventKind::gate, racer, now_ms - standing.lap_start_ms);
    }
  }
}

void Race::complete_lap(int racer, int now_ms) {
  Standing& standing = standings_[racer];
  const int lap_ms = now_ms - standing.lap_start_ms;
  const auto beats = [&](int best) { return best == 0 || lap_ms < best; };
  standing.last_lap_ms = lap_ms;
  standing.best_lap_ms = beats(standing.best_lap_ms) ? lap_ms : standing.best_lap_ms;
  if (standing.lap_is_clean && beats(standing.ranked_lap_ms)) {
    standing.ranked_lap_ms = lap_ms;
    standing.ranked_lap_used_aids = standing.lap_used_aids;
  }
  standing.lap_start_ms = now_ms;
  standing.lap_is_clean = true;
  standing.lap_used_aids = false;
  standing.progress.cut = 0;
  note(EventKind::lap, racer, lap_ms);

  if (course().laps_done(standing.progress) == settings_.laps) {
    if (std::ranges::none_of(standings_, &Standing::finished)) {
      const int wait = std::max(least_wait_for_stragglers, (tick() - countdown_ticks) * 2 / 3);
      clock_.last_tick = std::min(clock_.last_tick, tick() + wait);
    }
    standing.finish_ms = now_ms;
    world_.set_ghost(bodies_[racer], true);
    note(EventKind::finish, racer, now_ms);
  }
}

void Race::rank() {
  std::array<int, max_racers> order{};
  std::iota(order.begin(), order.end(), 0);
  std::sort(order.begin(), order.begin() + racer_count(), [&](int a, int b) {
    const auto key = [&](int racer) {
      const Standing& standing = standings_[racer];
      const bool running = !standing.finished();
      return std::tuple(running, running ? -standing.progress.travelled : standing.finish_ms,
                        racer);
    };
    return key(a) < key(b);
  });
  for (int place = 0; place < racer_count(); ++place) {
    standings_[order[place]].position = static_cast<std::uint8_t>(place + 1);
  }
}

void Race::note(EventKind kind, int racer, int value) {
  events_.push_back({tick(), kind, static_cast<std::uint8_t>(racer), value});
}

void Race::set_standing(int racer, const Standing& standing) {
  check_standing(standing, track_->road);
  standings_[racer] = standing;
}

Bytes Race::save() const {
  Bytes bytes = to_bytes(sim::physics_version, settings_, clock_);
  ByteWriter write(bytes);
  for (int racer = 0; racer < racer_count(); ++racer) {
    write(standings_[racer], car(racer));
  }
  return bytes;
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
