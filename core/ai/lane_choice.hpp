#pragma once

#include <optional>

#include "core/ai/racecraft.hpp"

namespace hairpin::ai {

/// `intent`, moved to the `wanted` lane if that is safe, and otherwise to the lane that promises
/// the most speed. A car alongside is always left its side of the road.
Intent choose_lane(const Racecraft& craft, Intent intent, std::optional<Lane> wanted);

/// What the traffic has this driver doing, such as attacking or leaving room.
Behaviour behaviour_in_traffic(const Racecraft& craft, Intent intent);

}  // namespace hairpin::ai
