#pragma once

#include "core/track/event.hpp"

namespace hairpin::race {

/// How the slots of a grid are arranged.
enum class Formation : std::uint8_t { rows, ring, face_to_face };

/// What the editor gives a new event of a mode in open country. The author may change all of it.
struct EventTemplate {
  track::Goal goal = track::Goal::none;
  int seconds = 600;  ///< The time limit.
  Formation formation = Formation::rows;
  float row_spacing = 8;         ///< m
  float column_spacing = 4.5F;   ///< m
  float checkpoint_radius = 14;  ///< m
};

}  // namespace hairpin::race
