#include "core/modes/circuit/blame.hpp"

#include <optional>

namespace hairpin::circuit {
namespace {

using race::Cause;

constexpr int one_second = fixes_a_second;
constexpr int oldest_fix = std::tuple_size_v<Trail> - 1;

// What a nervous driver asks of a car, in m/s². Nobody is blamed for slowing that much for a
// corner.
constexpr float timid_cornering = 7;
constexpr float timid_braking = 5;
constexpr float lifting_off = 2.5F;

constexpr float crawling_speed = 3;   // m/s
constexpr float least_swerve = 0.6F;  // m across the road

const Fix& fix_of(const Party& party, int age) {
  return party.trail->at(age);
}

float speed_of(const Party& party) {
  return fix_of(party, 0).speed;
}

/// The rules, in the order that they are tried. Each gives nothing if it does not apply.
class Encounter {
 public:
  Encounter(const Party& rear, const Party& front, const track::Road& road, const Bends& bends,
            float grip)
      : rear_(rear),
        front_(front),
        road_(road),
        bends_(bends),
        grip_(grip),
        reach_((rear.size + front.size) / 2.0F),
        turn_(bends.turn_near(front.now.distance)) {}

  Blame judge() const {
    // A driver may go straight through a ghost, and cannot tell when it will turn solid.
    if (was(*rear_.trail, &Fix::ghost) || was(*front_.trail, &Fix::ghost) || front_.has_crashed) {
      return nobody();
    }
    for (const auto rule : {&Encounter::wrong_way, &Encounter::rejoin, &Encounter::lost_control,
                            &Encounter::obstacle, &Encounter::needless_braking, &Encounter::dive}) {
      if (const std::optional<Blame> blame = (this->*rule)()) {
        return *blame;
      }
    }
    return were_in_line() ? on(rear_, Cause::rear_ending) : move_across();
  }

 private:
  Blame nobody() const { return {Cause::unclear, rear_.racer}; }

  /// A car that was pushed is not in its driver's hands.
  Blame on(const Party& party, Cause cause) const {
    return party.was_pushed ? nobody() : Blame{cause, party.racer};
  }

  const Party& rival_of(const Party& party) const { return &party == &rear_ ? front_ : rear_; }

  /// How far `party` was behind the other, between centres, in car lengths.
  float lengths_behind(const Party& party, int age) const {
    return road_.gap(fix_of(party, age).distance, fix_of(rival_of(party), age).distance) / reach_.x;
  }

  /// Negative if the rear car was on the right. Beyond one width, they would have missed.
  float widths_apart(int age) const {
    return (fix_of(rear_, age).offset - fix_of(front_, age).offset) / reach_.y;
  }

  bool is_nose_to_tail() const {
    return road_.gap(rear_.now.distance, front_.now.distance) > 0.85F * reach_.x;
  }

  /// The latest fix at which the two were clear of each other across the road.
  std::optional<int> last_apart() const {
    for (int age = 0; age <= oldest_fix; ++age) {
      if (std::abs(widths_apart(age)) > 1.1F) {
        return age;
      }
    }
    return std::nullopt;
  }

  /// Whether the rear car followed the other for long enough to keep its distance.
  bool were_in_line() const {
    return is_nose_to_tail() && last_apart().value_or(oldest_fix) > 3 * one_second / 2;
  }

  /// Exactly one of the two, if only one fits.
  const Party* only(auto fits) const {
    if (fits(rear_) == fits(front_)) {
      return nullptr;
    }
    return fits(rear_) ? &rear_ : &front_;
  }

  std::optional<Blame> wrong_way() const {
    const auto goes_back = [](const Party& party) { return speed_of(party) < -1; };
    if (!goes_back(rear_) && !goes_back(front_)) {
      return std::nullopt;
    }
    const Party* party = only(goes_back);
    const bool spun = party != nullptr && was(*party->trail, &Fix::sliding);
    return party == nullptr || spun ? nobody() : on(*party, Cause::wrong_way);
  }

  /// A car that comes back onto the road gives way. One that dips a wheel has not left the race.
  std::optional<Blame> rejoin() const {
    const auto was_off = [](const Party& party) {
      return std::ranges::count(*party.trail, true, &Fix::off_road) >= one_second / 2;
    };
    if (!was_off(rear_) && !was_off(front_)) {
      return std::nullopt;
    }
    const Party* party = only(was_off);
    if (party == nullptr || was(*party->trail, &Fix::sliding)) {
      return nobody();
    }
    const bool came_back =
        !party->now.off_road &&
        std::abs(party->now.offset) < std::abs(fix_of(*party, oldest_fix).offset) - least_swerve;
    const bool was_forced_off = std::abs(lengths_behind(*party, oldest_fix)) < 1;
    return came_back && !was_forced_off ? on(*party, Cause::rejoin) : nobody();
  }

  /// A car that slides into another is at fault. One that spins ahead is charged for the spin.
  std::optional<Blame> lost_control() const {
    const auto slid = [](const Party& party) { return was(*party.trail, &Fix::sliding); };
    if (!slid(rear_) && !slid(front_)) {
      return std::nullopt;
    }
    return only(slid) == &rear_ && speed_of(rear_) > speed_of(front_) &&
                   speed_of(front_) > crawling_speed && !needless_braking()
               ? on(rear_, Cause::lost_control)
               : nobody();
  }

  /// A car that has all but stopped may be hidden until too late. Whoever braked for it tried.
  std::optional<Blame> obstacle() const {
    const bool crawls = std::ranges::all_of(*front_.trail, [&](const Fix& fix) {
      return fix.speed < std::max(crawling_speed, speed_of(rear_) / 3);
    });
    if (!crawls && !front_.was_pushed) {
      return std::nullopt;
    }
    const bool took_aim = !was(*rear_.trail, &Fix::braking) && !last_apart() && turn_ == 0 &&
                          fix_of(rear_, oldest_fix).speed > 2 * crawling_speed;
    return crawls && took_aim && !front_.was_pushed ? on(rear_, Cause::rear_ending) : nobody();
  }

  /// Braking hard for no corner, with a car close behind.
  std::optional<Blame> needless_braking() const {
    const auto* start = std::ranges::max_element(*front_.trail, {}, &Fix::speed);
    const auto age = static_cast<int>(start - front_.trail->data());
    const float lost = start->speed - speed_of(front_);
    const float closing_before = fix_of(rear_, age).speed - start->speed;
    if (!is_nose_to_tail() || front_.had_to_slow || lost < std::max(1.5F, closing_before)) {
      return std::nullopt;
    }
    const auto limit = [&](float distance, float braking) {
      return bends_.speed_for(distance, grip_ * timid_cornering, grip_ * braking);
    };
    if (!was(*front_.trail, &Fix::braking, one_second / 2)) {
      return std::nullopt;
    }
    if (start->speed < limit(start->distance, lifting_off)) {
      const bool had_time = lengths_behind(rear_, age) * reach_.x > 1.2F * start->speed;
      return had_time || front_.had_excuse_to_slow ? nobody() : on(front_, Cause::brake_test);
    }
    const bool was_far_too_slow =
        start->speed < limit(start->distance, timid_braking) ||
        speed_of(front_) < 0.6F * limit(front_.now.distance, timid_braking);
    return was_far_too_slow ? std::optional(nobody()) : std::nullopt;
  }

  /// A lunge down the inside from clear behind, which was not alongside as the other turned in.
  std::optional<Blame> dive() const {
    if (turn_ == 0 || !last_apart()) {
      return std::nullopt;
    }
    const bool rear_is_inside = widths_apart(*last_apart()) * static_cast<float>(turn_) > 0;
    const Party& inside = rear_is_inside ? rear_ : front_;
    constexpr float least_lunge = 3;  // m/s
    const bool lunged = lengths_behind(inside, 3 * one_second / 2) > 1 &&
                        lengths_behind(inside, one_second / 2) > 0.5F &&
                        speed_of(inside) > speed_of(rival_of(inside)) + least_lunge;
    return lunged ? std::optional(on(inside, Cause::dive)) : std::nullopt;
  }

  /// Whoever closed the gap across the road, if the other kept its line.
  Blame move_across() const {
    const int since = std::min(last_apart().value_or(0) + one_second, oldest_fix);
    const float rear_side = std::copysign(1.0F, widths_apart(last_apart().value_or(0)));
    const auto moved = [&](const Party& party) {
      const float toward = &party == &rear_ ? -rear_side : rear_side;
      // From where it was farthest away, since a car that weaves out and back has also closed in.
      float most = 0;
      for (int age = 0; age <= since; ++age) {
        most = std::max(most, (party.now.offset - fix_of(party, age).offset) * toward);
      }
      return most;
    };
    const Party* mover = only([&](const Party& party) {
      return moved(party) > least_swerve && moved(rival_of(party)) < moved(party) / 4;
    });
    if (mover == nullptr || mover->is_boxed_in) {
      return nobody();
    }
    if (mover == &rear_) {
      return on(rear_, is_nose_to_tail() ? Cause::rear_ending : Cause::squeeze);
    }
    // The corner belongs to the car ahead, unless the other was well alongside on the way in.
    // On a straight, it must not cut in front of one that has under a second to react.
    const bool had_to_leave_room =
        turn_ == 0 ? last_apart().value_or(oldest_fix) <= one_second
                   : lengths_behind(rear_, one_second) < 0.5F && lengths_behind(rear_, 0) < 0.75F;
    return had_to_leave_room ? on(front_, Cause::squeeze) : nobody();
  }

  const Party& rear_;
  const Party& front_;
  const track::Road& road_;
  const Bends& bends_;
  float grip_;
  Vec2 reach_;  ///< m between centres at which the two just touch, along the road and across it
  int turn_;
};

}  // namespace

Blame blame_for(const Party& one, const Party& other, const track::Road& road, const Bends& bends,
                float grip) {
  const bool one_is_behind = road.gap(one.now.distance, other.now.distance) >= 0;
  return Encounter(one_is_behind ? one : other, one_is_behind ? other : one, road, bends, grip)
      .judge();
}

}  // namespace hairpin::circuit
