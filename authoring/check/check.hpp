#pragma once

// Finds what would spoil a race on a track.

#include <functional>

#include "core/base/json.hpp"
#include "core/track/track_format.hpp"

namespace hairpin::check {

struct Finding {
  bool is_error = true;  ///< An error stops a track from being published, and a warning does not.
  std::string kind;      ///< "file", "event", "grid", "gate", "reset", "pickup" or "ai"
  std::string where;     ///< In words: a file, or an event with an object and its coordinates.
  std::string message;
  std::optional<Vec3> at = {};  ///< In the simulation's coordinates.

  std::string line() const;
};

using Findings = std::vector<Finding>;

/// Called often with what is being done. If it throws, the check ends.
using Progress = std::function<void(const std::string&)>;

/// Returns the findings, errors first. This races the AI in each event for a second or so, and
/// Bullet allows no other simulation in the process meanwhile.
Findings check_track(const track::Track& track, const Progress& progress = {});

/// The one finding about a track that cannot be read at all.
Finding unreadable(const std::string& source, const std::exception& error);

int count_errors(const Findings& findings);
Json findings_json(const Findings& findings, const glm::dvec3& origin);

}  // namespace hairpin::check
