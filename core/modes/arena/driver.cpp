// The arena's AI goes after whichever pickup pays best for the time that it takes.

#include "core/ai/country_drivers.hpp"
#include "core/ai/handling.hpp"
#include "core/modes/arena/mode.hpp"
#include "core/modes/arena/pickup_map.hpp"
#include "core/modes/arena/state.hpp"

namespace hairpin::arena {
namespace {

constexpr int ticks_between_choices = 20;
constexpr int ticks_between_aims = 3;
constexpr float usual_speed = 5.5F;    // m/s
constexpr float power_up_worth = 130;  // Points.
constexpr float furthest_way = 100;    // m. More means that something blocks it.

/// `make_guides`, below, gives every guide this kind of map.
const PickupMap& map_of(const ai::CountrySituation& now) {
  return static_cast<const PickupMap&>(now.map());
}

bool is_there(const ai::CountrySituation& now, const ai::CountryMemory& memory, int pickup) {
  const bool just_taken =
      pickup == memory.reached && now.race.tick() - memory.reached_at < physics::ticks_per_second;
  return now.race.scene().mode<State>().pickups[pickup].back_at <= now.race.tick() && !just_taken;
}

/// Points for each second, less for one that a rival is nearer to.
float worth_of(const ai::CountrySituation& now, int pickup, std::span<const glm::ivec2> squares) {
  const track::Pickup& prize = now.race.track().objects.pickups[pickup];
  const float distance = map_of(now).distance_to(pickup, squares[now.racer]);
  const Vec2 toward = glm::normalize(Vec2(prize.position) - now.place() + 1e-4F);
  const float turning = 0.5F * (1 - glm::dot(toward, ai::course_of(now.state())));  // s
  float worth = (prize.points == 0 ? power_up_worth : static_cast<float>(prize.points)) /
                (0.6F + distance / usual_speed + turning);
  for (int rival = 0; rival < std::ssize(squares); ++rival) {
    const float theirs = map_of(now).distance_to(pickup, squares[rival]);
    worth *= theirs < distance ? glm::mix(0.35F, 0.85F, theirs / distance) : 1;
  }
  return distance < 10 * furthest_way ? worth : 0;
}

void choose_target(const ai::CountrySituation& now, ai::CountryMemory& memory) {
  constexpr float loyalty = 1.3F;
  std::array<glm::ivec2, race::max_racers> squares{};
  for (int racer = 0; racer < now.race.racer_count(); ++racer) {
    squares.at(racer) = map_of(now).grid.square_at(now.race.state(racer).pose.position);
  }
  std::pair best(0.0F, -1);
  for (int pickup = 0; pickup < map_of(now).pickups; ++pickup) {
    if (is_there(now, memory, pickup)) {
      const float worth = worth_of(now, pickup, std::span(squares).first(now.race.racer_count()));
      best = std::max(best, {worth * (pickup == memory.target ? loyalty : 1), pickup});
    }
  }
  memory.target = best.second;
}

/// The furthest point of the way there that is in a straight line from the car.
Vec3 point_toward(const ai::CountrySituation& now, int pickup) {
  constexpr int furthest_step = 14;
  const track::NavGrid& grid = map_of(now).grid;
  const Vec3 prize = now.race.track().objects.pickups[pickup].position;
  glm::ivec2 square = grid.square_at(now.place());
  Vec2 from = now.place();
  Vec3 aim = prize;
  for (int step = 1; step <= furthest_step; ++step) {
    glm::ivec2 next = square;
    for (const glm::ivec2 way : track::NavGrid::steps) {
      if (grid.holds(square + way) &&
          map_of(now).distance_to(pickup, square + way) < map_of(now).distance_to(pickup, next) &&
          (grid.is_open(square + way) || !grid.is_open(square)) &&
          std::abs(grid.middle_of(square + way).z - grid.middle_of(square).z) < grid.cell()) {
        next = square + way;
      }
    }
    const bool arrived = next == square;
    const Vec3 point = arrived ? prize : grid.middle_of(next);
    from = grid.is_open(square) ? from : Vec2(point);  // Against a wall, nothing looks clear.
    if (step > 2 && (step % 2 == 0 || arrived) && !grid.is_clear(from, point)) {
      break;
    }
    aim = step <= 2 || step % 2 == 0 || arrived ? point : aim;
    square = next;
    if (arrived) {
      break;
    }
  }
  return aim;
}

/// What to add to the car's curve, to pass one that is just ahead.
float swerve(const ai::CountrySituation& now) {
  const Vec2 course = ai::course_of(now.state());
  for (int other = 0; other < now.race.racer_count(); ++other) {
    const physics::BodyState& car = now.race.state(other);
    const Vec2 apart = Vec2(car.pose.position) - now.place();
    const float ahead = glm::dot(apart, course);
    if (ahead > 0.1F &&
        ahead < 1.2F + 0.3F * glm::dot(Vec2(now.state().velocity - car.velocity), course) &&
        std::abs(cross(course, apart)) < 0.6F && !car.ghost) {
      return cross(course, apart) > 0 ? -0.5F : 0.5F;
    }
  }
  return 0;
}

car::Controls drive_arena(const ai::CountrySituation& now, ai::CountryMemory& memory) {
  const auto& own = now.race.body<car::Car>(now.racer);
  const car::State& car = own.state();
  const std::vector<track::Pickup>& pickups = now.race.track().objects.pickups;
  if (memory.target >= 0 &&
      glm::distance(car.pose.position, pickups[memory.target].position) < 0.8F * pickup_reach) {
    memory.reached = memory.target;
    memory.reached_at = now.race.tick();
  }
  const bool gone = memory.target >= 0 && !is_there(now, memory, memory.target);
  // Behind an obstacle either way round may be as good, so a three-point turn keeps to the first.
  memory.reversed_at = memory.recovery.wants_reverse() ? now.race.tick() : memory.reversed_at;
  const bool turning = now.race.tick() - memory.reversed_at < physics::ticks_per_second &&
                       glm::distance(Vec2(memory.aim), now.place()) > 0.5F;
  if (gone || (!turning && now.every(ticks_between_choices))) {
    choose_target(now, memory);
  }
  if (memory.target >= 0 &&
      (gone || (!turning && now.every(ticks_between_aims)) || memory.seen_at < 0)) {
    memory.aim = point_toward(now, memory.target);
  }

  const auto& arena = now.race.scene().mode<State>();
  const float grip = arena.is_under(now.racer, Power::low_friction, now.race.tick()) ? 0.3F : 1;
  const bool on_the_floor =
      now.race.track().terrain.ground(now.place()).height + 2 * now.body().mass_height >
      std::max(car.pose.position.z, memory.aim.z);
  const float range = glm::distance(Vec2(memory.aim), now.place());
  const float angle = angle_between(ai::course_of(car), Vec2(memory.aim) - now.place());
  const float bend = 2 * maths::sin(std::clamp(angle, -pi / 2, pi / 2)) /
                     std::clamp(range, 0.6F, 1 + 0.3F * car.speed());
  const float lateral = grip * now.guide.performance().at(5).lateral;
  const float speed = std::min({std::sqrt(lateral / (std::abs(bend) + 1e-3F)),
                                std::sqrt(grip * (9 + 10 * range)), on_the_floor ? 20.0F : 4.2F});
  memory.behaviour = ai::Behaviour::racing;
  car::Controls controls = ai::handle(
      own.settings(), now.guide.performance(), own.state(), 1.5F,
      {bend + (on_the_floor ? swerve(now) : 0), memory.target < 0 ? 0 : now.pace() * speed, 0});

  // A car that can still back away from what stopped it has no need of a reset.
  const bool backing = memory.recovery.wants_reverse();
  const bool progressed =
      memory.target < 0 ||
      (!backing && glm::distance(car.pose.position, memory.anchor) > 1.5F * now.body().size.x);
  controls = with_recovery(now, memory, memory.aim, progressed, controls);
  if (progressed || (!backing && memory.recovery.wants_reverse())) {
    memory.anchor = car.pose.position;
  }

  // It takes a moment to notice that its steering has been reversed.
  const int noticed_after =
      static_cast<int>(physics::ticks_per_second * (1.1F - 0.7F * now.entrant().skill));
  const int lasts = physics::ticks_per_second * traits(Power::reverse_steering).seconds;
  if (arena.is_under(now.racer, Power::reverse_steering, now.race.tick()) &&
      !arena.is_under(now.racer, Power::reverse_steering,
                      now.race.tick() + lasts - noticed_after)) {
    controls.set_steer(-controls.steer());
  }
  return controls;
}

class ArenaDrivers : public ai::CountryDrivers {
 public:
  explicit ArenaDrivers(const race::Race& race)
      : CountryDrivers(race), pickups_(static_cast<int>(race.track().objects.pickups.size())) {}

 private:
  bool has_somewhere_to_go(const ai::CountrySituation& /*now*/) const override {
    return pickups_ > 0;
  }
  bool is_possible_target(int target) const override { return target < pickups_; }

  physics::PackedControls drive_on(const ai::CountrySituation& now,
                                   ai::CountryMemory& memory) override {
    return drive_arena(now, memory);
  }

  int pickups_;
};

}  // namespace

std::unique_ptr<ai::Drivers> make_drivers(const race::Race& race) {
  return std::make_unique<ArenaDrivers>(race);
}

ai::Guides make_guides(const track::Track& track, const race::Settings& settings,
                       const std::filesystem::path& /*cache*/) {
  const auto map = std::make_shared<const PickupMap>(track);
  return ai::guides_by_grip(settings, [&](const physics::Body& body, float grip) {
    return ai::Guide(grip, map, car::measure(body.as<car::Car>().settings(), grip));
  });
}

}  // namespace hairpin::arena
