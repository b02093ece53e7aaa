#pragma once

// What races cost an instance, in shares of its simulation thread's time.

namespace hairpin::services {

/// An instance takes no new race above this load. The remaining time is for packets, and for races
/// that get busier.
inline constexpr double highest_load = 0.6;

/// What a racer is taken to cost until its race has been measured.
inline constexpr double usual_racer_load = 0.0007;

}  // namespace hairpin::services
