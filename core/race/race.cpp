#include "core/race/race.hpp"

#include <algorithm>

#include "core/base/digest.hpp"
#include "core/race/referee.hpp"

namespace hairpin::race {
namespace {

/// Raise this whenever the bytes of a save change. Replays' checksums are over saves, so the replay
/// format's version must then go up too.
constexpr std::uint32_t save_version = 1;

Settings checked(Settings settings, const track::Track& track) {
  check_settings(settings, track);
  return settings;
}

void check_standing(const Standing& standing, const track::Road& road) {
  const Progress& progress = standing.progress;
  if (progress.segment < 0 || progress.segment >= std::max(road.segment_count(), 1) ||
      progress.gates_passed < 0 || std::abs(progress.travelled) > 1e8 ||
      standing.flag > Flag::chequered) {
    throw Error("the data holds an impossible place in the race");
  }
}

void check_body(bool is_possible) {
  if (!is_possible) {
    throw Error("the data holds an impossible state for a racer");
  }
}

void check_version(ByteReader& read, std::string_view what, std::uint32_t own) {
  if (const auto saved = read.read<std::uint32_t>(); saved != own) {
    throw Error("the race was saved with {} version {}, and this is version {}", what, saved, own);
  }
}

}  // namespace

Race::Race(std::shared_ptr<const track::Track> track, Settings settings)
    : track_(std::move(track)),
      settings_(checked(std::move(settings), *track_)),
      fingerprint_(fingerprint(settings_)),
      mode_(settings_.traits()),
      against_the_clock_(settings_.against_the_clock()),
      event_(track_->event(settings_.event)),
      control_scheme_(settings_.car_of(0).body->control_scheme()),
      forecast_(forecast_for(settings_, *track_)),
      world_(*track_),
      standings_(settings_.entrants.size()),
      scene_(*track_, settings_),
      referee_(mode_.make_referee(*this)) {
  for (int racer = 0; racer < std::ssize(standings_); ++racer) {
    world_.add(settings_.car_of(racer).body->clone());
  }
  events_.reserve(4 * standings_.size());
  clock_.last_tick = referee_->last_tick();
  referee_->form_the_grid();
}

Race::~Race() = default;

std::span<const RaceEvent> Race::step(std::span<const Input> inputs) {
  events_.clear();
  if (over()) {
    return events_;
  }
  referee_->note_attendance(inputs);
  referee_->grant_resets(inputs);
  std::array<Vec3, max_racers> before{};
  for (int racer = 0; racer < racer_count(); ++racer) {
    before[racer] = state(racer).pose.position;
    world_.set_asleep(racer, status(racer).absent);
  }
  move_bodies(inputs);
  referee_->judge_tick(inputs, std::span(before).first(standings_.size()));
  note_postures();
  if (has_nobody_running()) {
    clock_.last_tick = clock_.tick;
    referee_->rank();
  }
  return events_;
}

/// A session goes on for absent players, who may come back, until its time is up or another player
/// has driven all their laps.
bool Race::has_nobody_running() const {
  bool waits_for_the_absent = !time_is_up();
  bool has_absent = false;
  for (int racer = 0; racer < racer_count(); ++racer) {
    if (standing(racer).out()) {
      waits_for_the_absent = waits_for_the_absent && settings_.entrants[racer].ai;
    } else if (status(racer).absent) {
      has_absent = true;
    } else {
      return false;
    }
  }
  return !has_absent || !waits_for_the_absent;
}

bool Race::is_last_lap(int racer) const {
  const int laps = standing(racer).laps;
  if (laps + 1 >= settings_.lap_limit()) {
    return true;
  }
  if (against_the_clock_) {
    return time_is_up();
  }
  const auto has_gone_further = [&](const Standing& other) { return other.laps > laps; };
  return std::ranges::any_of(standings_, &Standing::finished) ||
         (time_is_up() && std::ranges::none_of(standings_, has_gone_further));
}

void Race::predict(std::span<const Input> inputs, std::bitset<max_racers> left_alone) {
  for (int racer = 0; racer < racer_count(); ++racer) {
    world_.set_asleep(racer, left_alone[racer]);
  }
  move_bodies(inputs);
  for (int racer = 0; racer < racer_count(); ++racer) {
    world_.set_asleep(racer, false);
  }
}

void Race::move_bodies(std::span<const Input> inputs) {
  for (int racer = 0; racer < racer_count(); ++racer) {
    physics::Body& own = world_.body(racer);
    own.set_controls(referee_->controls_for(racer, inputs[racer].controls));
    world_.set_modifiers(racer, referee_->modifiers_for(racer));
    if (!settings_.options.contact) {
      own.state().ghost = true;
    }
  }
  world_.set_grip(grip_when(wetness()));
  world_.step({scene_.props, scene_.fired_at, tick()});
  ++clock_.tick;
  referee_->move_with_bodies();
}

void Race::note_postures() {
  for (int racer = 0; racer < racer_count(); ++racer) {
    scene_.racers[racer].posture = body(racer).posture();
  }
}

void Race::set_body(int racer, const physics::Body& body) {
  check_body(body.is_possible());
  world_.body(racer).copy_state(body);
  world_.locate(racer);
}

void Race::set_motion(int racer, const physics::BodyState& state) {
  check_body(state.is_possible());
  world_.body(racer).state() = state;
  world_.locate(racer);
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
  write(save_version, physics::version, fingerprint_, clock_);
  for (int racer = 0; racer < racer_count(); ++racer) {
    write(standings_[racer]);
    body(racer).save(write);
  }
  scene_.save(write);
}

void Race::restore(ByteView bytes) {
  ByteReader read(bytes);
  check_version(read, "format", save_version);
  check_version(read, "physics", physics::version);
  if (read.read<std::string>() != fingerprint_) {
    throw Error("the save is of a race with other settings");
  }
  const auto clock = read.read<Clock>();
  std::vector<Standing> standings(standings_.size());
  std::vector<std::unique_ptr<physics::Body>> bodies;
  for (int racer = 0; racer < racer_count(); ++racer) {
    read(standings[racer]);
    check_standing(standings[racer], track_->road);
    bodies.push_back(body(racer).clone());
    bodies.back()->load(read);
    check_body(bodies.back()->is_possible());
  }
  Scene scene = scene_;
  scene.load(read);
  scene.check_against(scene_);
  if (!read.rest().empty()) {
    throw Error("the data runs on past its end");
  }

  for (int racer = 0; racer < racer_count(); ++racer) {
    set_body(racer, *bodies[racer]);
  }
  clock_ = clock;
  standings_ = std::move(standings);
  scene_ = std::move(scene);
}

std::string checksum(const Race& race) {
  return to_hex(digest(race.save()).substr(0, 8));
}

}  // namespace hairpin::race
