#include "core/ai/recovery.hpp"

namespace hairpin::ai {
namespace {

constexpr int ticks_in_an_attempt = 270;
constexpr int ticks_before_reversing = 170;
constexpr int ticks_before_reset = 2 * ticks_in_an_attempt + ticks_before_reversing;
constexpr int longest_wait = 30 * physics::ticks_per_second;

}  // namespace

void Recovery::watch(const Situation& now, bool waiting) {
  const auto& place = now.race.readings(now.racer).place;
  const race::Standing& standing = now.standing();
  const float gained = place ? now.road().gap(furthest_, place->distance) : 0;
  const bool progressed = std::abs(gained) > 50 || gained > 2;
  // Nothing but a reset will help a car that is on its roof or outside the barriers.
  const bool hopeless = now.car().pose.up().z < 0.3F || standing.progress.off_course;
  if (!now.race.started() || standing.reset_ticks > 0 ||
      (progressed && !standing.progress.off_course)) {
    *this = {};
    furthest_ = place ? place->distance : 0;
  } else if (waiting && !hopeless) {
    ++waiting_ticks_;
  } else {
    count(false, hopeless);
  }
}

void Recovery::count(bool progressed, bool hopeless) {
  stuck_ticks_ = progressed ? 0 : stuck_ticks_ + (hopeless ? 6 : 1);
}

bool Recovery::wants_reverse() const {
  return stuck_ticks_ % ticks_in_an_attempt >= ticks_before_reversing;
}

bool Recovery::wants_reset() const {
  return stuck_ticks_ > ticks_before_reset || waiting_ticks_ > longest_wait;
}

}  // namespace hairpin::ai
