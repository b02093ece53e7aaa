#pragma once

#include "core/track/track_folder.hpp"

namespace hairpin::check {

/// The track driven the other way, as `track::reversed` makes it, for a server to offer. Throws
/// Error, with the cause, if it has one direction only, or if its new grid or gates are unusable.
track::NamedTrack checked_reversal(const track::NamedTrack& forward);

}  // namespace hairpin::check
