#pragma once

// Finds what would spoil a race on a track.

#include <functional>

#include "core/base/json.hpp"
#include "core/track/track_format.hpp"

namespace hairpin::check {

struct Finding {
  bool is_error = true;  ///< A track with one is not published. The others are warnings.
  std::string kind;      ///< "file", "event", "grid", "gate", "reset", "pickup" or "ai"
  std::string where;     ///< In words: a file, or an event, a thing in it and its coordinates.
  std::string message;
  std::optional<Vec3> at = {};  ///< As the simulation has it.

  std::string line() const;
};

using Findings = std::vector<Finding>;

/// Told what is being done, often. Whatever it throws ends the check.
using Progress = std::function<void(const std::string&)>;

/// The errors first. It races the AI in each event, which takes a second or so, and so must be the
/// only simulation in its process meanwhile.
Findings check_track(const track::Track& track, const Progress& progress = {});

/// The one finding about a track that cannot be read at all.
Finding unreadable(const std::string& source, const std::exception& error);

int count_errors(const Findings& findings);
Json findings_json(const Findings& findings, const glm::dvec3& origin);

}  // namespace hairpin::check
