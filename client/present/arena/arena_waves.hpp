#pragma once

#include "client/audio/sounds.hpp"

namespace hairpin::present {

/// Adds the sound of a coin, and one for each power-up under its name.
void add_arena_waves(audio::Waves& waves);

}  // namespace hairpin::present
