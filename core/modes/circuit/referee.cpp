// Race control on a road: the start, laps, offences, pit stops and flags.

#include "core/race/referee.hpp"

#include "core/bodies/car/car.hpp"
#include "core/modes/circuit/contact_judge.hpp"
#include "core/modes/circuit/flags.hpp"
#include "core/modes/circuit/mistakes.hpp"
#include "core/modes/circuit/mode.hpp"
#include "core/modes/circuit/pit_visit.hpp"
#include "core/modes/circuit/strikes.hpp"
#include "core/physics/placement.hpp"

namespace hairpin::circuit {
namespace {

constexpr int ticks_between_flags = 10;
constexpr float reset_setback = 2;     // m
constexpr float longest_run_up = 200;  // m
constexpr float tolerated_cut = 5;     // m in a lap
constexpr float jumping_speed = 0.3F;  // m/s
constexpr float halted_speed = 3;      // m/s
constexpr float wrong_way_speed = 4;   // m/s
constexpr int ticks_until_wrong_way = physics::ticks_per_second / 3;
constexpr int launch_seconds = 5;
constexpr int ticks_to_retire = 4 * physics::ticks_per_second;

/// A count stops at the most that it can hold.
template <class Count>
void count_up(Count& count, int more = 1) {
  count = static_cast<Count>(std::min<int>(count + more, std::numeric_limits<Count>::max()));
}

void add_time(race::Standing& standing, int ms) {
  constexpr std::int64_t a_day_ms = 86'400'000;
  standing.penalty_ms =
      static_cast<int>(std::min(std::int64_t{standing.penalty_ms} + ms, a_day_ms));
}

/// The handbrake lets the engine rev. Once the car is `released`, the throttle takes it off.
car::Controls on_the_grid(car::Controls controls, bool released) {
  if (!released || controls.throttle() == 0) {
    controls.set(car::Button::handbrake, true);
  }
  controls.set_brake(0);
  return controls;
}

/// After the flag a car slows to a stop along the road.
car::Controls slowing_down(const track::Road& road, const car::State& car,
                           const physics::BodyReadings& readings) {
  car::Controls controls = car::Controls::assisted();
  controls.set_brake(road.closed() ? 0.3F : 1);
  controls.set(car::Button::handbrake, car.forward_speed() < 2);
  if (readings.place) {
    const Vec3 aim =
        road.section(readings.place->distance + 6 + car.speed() / 2)
            .point((road.in_pits(*readings.place) ? 1 : 0.9F) * readings.place->offset);
    controls.set_steer(3 * angle_between(Vec2(car.pose.forward()), Vec2(aim - car.pose.position)));
  }
  return controls;
}

class CircuitReferee : public race::Referee {
 public:
  explicit CircuitReferee(race::Race& race) : Referee(race), bends_(road()) {
    found_.reserve(2 * settings().entrants.size());
  }

  Pose line_up(int racer) override {
    if (race().against_the_clock() && has_flying_starts()) {
      return start_of_run_up(racer);
    }
    const track::GridSlot& slot = event().grid[slot_of(racer)];
    race().course().put_at(standing_of(racer).progress, -slot.behind);
    return physics::grid_pose(body_settings(racer), race().track(), event(), slot);
  }

  int time_limit() const override {
    constexpr double crawl_speed = 6;  // m/s
    return limit_after(settings().laps * static_cast<double>(event().gates.back()) / crawl_speed);
  }

 private:
  const track::Road& road() const { return race().track().road; }

  const car::State& car(int racer) const { return race().body<car::Car>(racer).state(); }

  bool has_flying_starts() const override { return road().closed(); }

  /// Metres from the start to the line at which the racer's present lap begins.
  double line_of(int racer) const {
    return race().standing(racer).laps * static_cast<double>(event().gates.back());
  }

  Pose start_of_run_up(int racer) {
    const float run_up = std::min(longest_run_up * body_settings(racer).scale, road().length() / 4);
    return put_on_road(racer, line_of(racer) - run_up);
  }

  physics::PackedControls govern(int racer, physics::PackedControls asked) const override {
    const auto controls = physics::unpack<car::Controls>(asked);
    if (!race().started()) {
      return on_the_grid(controls, has_real_start() && race().tick() >= race::release_tick);
    }
    if (race().standing(racer).slowing_down()) {
      return slowing_down(road(), car(racer), readings(racer));
    }
    if (!race().standing(racer).timing && !has_flying_starts()) {
      return on_the_grid(controls, true);
    }
    const auto& place = readings(racer).place;
    return place && road().in_pits(*place)
               ? limited(controls, car(racer), road().pit_lane()->speed_limit)
               : controls;
  }

  Pose put_back(int racer) override {
    const race::Standing& standing = race().standing(racer);
    double travelled = standing.progress.travelled - reset_setback;
    if (!road().closed()) {
      // The car must fit in front of the wall at the start, where it cannot have been any nearer.
      const double at_wall = body_settings(racer).size.x / 2 - event().start;
      travelled = std::max(travelled, std::min(at_wall, standing.progress.travelled));
    }
    return put_on_road(racer, travelled);
  }

  Pose put_on_road(int racer, double travelled) {
    race::Standing& standing = standing_of(racer);
    const track::RoadSection section = road().section(race().course().road_distance(travelled));
    // A reset is no way out of the pit lane.
    const auto& lane = road().pit_lane();
    const float offset = lane && standing.pit.under_way
                             ? lane->side * lane->fast_lane()
                             : (section.left.width - section.right.width) / 2;
    race().course().put_at(standing.progress, travelled);
    return physics::standing_pose(body_settings(racer), section, offset);
  }

  /// A wreck is only patched up, so that it is no quicker than a pit stop. An AI entrant retires.
  std::optional<float> damage_after_wreck(int racer) const override {
    return settings().entrants[racer].ai ? std::nullopt : std::optional(0.5F);
  }

  bool has_real_start() const {
    return settings().options.real_starts && !race().against_the_clock();
  }

  /// Only a car that moves under its own power has jumped: one that is pushed has not.
  void judge_start(int racer) override {
    const car::State& state = car(racer);
    if (has_real_start() && state.forward_speed() > jumping_speed &&
        state.controls.throttle() > 0 && !state.controls.held(car::Button::handbrake) &&
        !std::exchange(standing_of(racer).jumped_start, true)) {
      penalise(racer, race::Offence::jump_start);
    }
  }

  void judge(int racer, const race::Input& /*input*/, Vec3 from) override {
    judge_ghost(racer, goes_the_wrong_way(racer) || race().standing(racer).ghosted);
    judge_contact(racer);
    fire_triggers(racer);
    if (road().pit_lane()) {
      judge_pit_visit(racer);
    }
    judge_halt(racer);
    judge_progress(racer, from);
  }

  void judge_together(std::span<const race::Input> inputs,
                      std::span<const Vec3> /*from*/) override {
    for (int racer = race().tick() % ticks_between_flags; racer < race().racer_count();
         racer += ticks_between_flags) {
      standing_of(racer).flag = flag_for(race(), racer);
    }
    if (watches_conduct()) {
      judge_conduct(inputs);
    }
  }

  bool watches_conduct() {
    return std::ssize(scene().mode<State>().racers) == race().racer_count();
  }

  void judge_conduct(std::span<const race::Input> inputs) {
    std::bitset<race::max_racers> stood_in_for;
    for (int racer = 0; racer < race().racer_count(); ++racer) {
      stood_in_for[racer] = inputs[racer].by_ai && !settings().entrants[racer].ai;
    }
    auto& state = scene().mode<State>();
    Observer observer(race(), state, stood_in_for, found_);
    ContactJudge contacts(observer, bends_);
    for (int racer = 0; racer < race().racer_count(); ++racer) {
      contacts.follow(racer);
    }
    if (observer.take_fixes()) {
      for (int racer = 0; racer < race().racer_count(); ++racer) {
        MistakeFinder(observer).look_at(racer);
        count_corners(racer, state.racers[racer], stood_in_for[racer]);
      }
    }
    judge_incidents();
  }

  /// A contact just before the line must cost what it would anywhere else.
  void settle_contact(int racer) {
    if (watches_conduct()) {
      ContactJudge({race(), scene().mode<State>(), {}, found_}, bends_).close_contact(racer);
      judge_incidents();
    }
  }

  void judge_incidents() {
    for (const race::Incident& incident : found_) {
      judge_incident(incident);
    }
    found_.clear();
  }

  void judge_incident(const race::Incident& incident) {
    const int racer = static_cast<std::uint8_t>(incident.racer);
    race::Standing& standing = standing_of(racer);
    count_up(standing.incident_points, incident.points);
    note(race::EventKind::incident, racer, race::event_value(incident, race().tick()));
    if (incident.points == 0 || !settings().options.penalties || standing.out()) {
      return;
    }
    const std::optional<Sanction> sanction =
        add_strike(scene().mode<State>().racers[racer], incident);
    if (!sanction) {
      return;
    }
    if (sanction->is_warning) {
      return note(race::EventKind::warning, racer, static_cast<int>(sanction->offence));
    }
    penalise(racer, sanction->offence);
    if (sanction->ghosts && !std::exchange(standing.ghosted, true)) {
      set_ghost(racer, true);
      note(race::EventKind::ghosted, racer);
    }
  }

  /// Each corner counts once, however often a car goes back and forth through it.
  void count_corners(int racer, Conduct& conduct, bool is_stand_in) {
    race::Standing& standing = standing_of(racer);
    const int passed = bends_.corners_before(event().start + standing.progress.travelled) -
                       bends_.corners_before(event().start);
    if (passed > conduct.corners_passed) {
      conduct.corners_passed = std::max(conduct.corners_passed, 0) + 1;
      count_up(standing.corners, is_stand_in ? 0 : 1);
    }
  }

  void judge_progress(int racer, Vec3 from) {
    const race::Course course = race().course();
    race::Standing& standing = standing_of(racer);
    race::Progress& progress = standing.progress;
    const bool was_off_course = progress.off_course;
    const double before = progress.travelled;
    const auto gate_share =
        course.follow(progress, from, car(racer).pose.position, readings(racer).place);
    if (progress.off_course && !was_off_course) {
      note(race::EventKind::off_course, racer);
    }
    if (const double line = line_of(racer);
        !standing.timing && before < line && progress.travelled >= line) {
      const double share = (line - before) / (progress.travelled - before);
      start_lap(racer, milliseconds_at(static_cast<float>(share)));
    }
    standing.lap_is_clean &= !progress.off_course && progress.cut <= tolerated_cut;
    if (!gate_share) {
      return;
    }
    const int now_ms = milliseconds_at(*gate_share);
    if (progress.gates_passed % course.gates_per_lap() != 0) {
      note(race::EventKind::gate, racer, now_ms - standing.lap_start_ms);
      return;
    }
    if (complete_lap(racer, now_ms)) {
      settle_contact(racer);
      add_time(standing, std::exchange(standing.drive_throughs, 0) * unserved_penalty_ms(road()));
      finish(racer, now_ms + standing.penalty_ms);
    }
  }

  /// Whether it has driven against the traffic for a while, and has yet to turn round.
  bool goes_the_wrong_way(int racer) {
    race::Standing& standing = standing_of(racer);
    if (const auto& place = readings(racer).place) {
      const Vec2 forward = road().section(*place).forward;
      const float speed = glm::dot(Vec2(car(racer).velocity), forward);
      if (speed < -wrong_way_speed) {
        standing.wrong_way_ticks = static_cast<std::uint8_t>(
            std::min(standing.wrong_way_ticks + 1, ticks_until_wrong_way));
      } else if (standing.wrong_way_ticks > 0 && speed > -0.5F &&
                 (standing.wrong_way_ticks < ticks_until_wrong_way ||
                  glm::dot(Vec2(car(racer).pose.forward()), forward) > 0)) {
        standing.wrong_way_ticks = 0;
      }
    }
    return standing.wrong_way_ticks == ticks_until_wrong_way;
  }

  void judge_pit_visit(int racer) {
    race::Standing& standing = standing_of(racer);
    const PitNews news =
        follow_visit(standing.pit, road(), racer, car(racer), readings(racer).place);
    if (news == PitNews::speeding) {
      penalise(racer, race::Offence::pit_speeding);
    } else if (news == PitNews::serviced) {
      repair(racer);
      count_up(standing.pit_stops);
      note(race::EventKind::pit_stop, racer);
    } else if (news == PitNews::drove_through && standing.drive_throughs > 0) {
      --standing.drive_throughs;
      note(race::EventKind::penalty_served, racer);
    }
  }

  /// An AI entrant that has parked a broken car is out.
  void judge_halt(int racer) {
    race::Standing& standing = standing_of(racer);
    const bool halted = car(racer).speed() < halted_speed && !standing.pit.under_way &&
                        race().seconds() > launch_seconds;
    standing.halted_ticks = static_cast<std::uint16_t>(
        halted ? std::min(standing.halted_ticks + 1, ticks_to_retire) : 0);
    if (standing.halted_ticks == ticks_to_retire && settings().entrants[racer].ai &&
        car(racer).damage >= 1 && car(racer).controls.held(car::Button::handbrake)) {
      standing.retired = true;
      set_ghost(racer, true);
      note(race::EventKind::retirement, racer);
    }
  }

  void penalise(int racer, race::Offence offence) {
    race::Standing& standing = standing_of(racer);
    count_up(standing.penalties);
    if (const int added_ms = race::rule_for(offence).added_ms; added_ms > 0) {
      add_time(standing, added_ms);
    } else {
      count_up(standing.drive_throughs, race().against_the_clock() ? 0 : 1);
      standing.last_offence = offence;
    }
    standing.lap_is_clean = false;
    note(race::EventKind::penalty, racer, static_cast<int>(offence));
  }

  Bends bends_;
  std::vector<race::Incident> found_;  ///< Kept between ticks only for its capacity.
};

}  // namespace

std::unique_ptr<race::Referee> make_referee(race::Race& race) {
  return std::make_unique<CircuitReferee>(race);
}

std::unique_ptr<race::ModeState> make_state(const track::Track& /*track*/,
                                            const race::Settings& settings) {
  return std::make_unique<race::ModeStateOf<State>>(
      State{std::vector<Conduct>(settings.against_the_clock() ? 0 : settings.entrants.size())});
}

}  // namespace hairpin::circuit
