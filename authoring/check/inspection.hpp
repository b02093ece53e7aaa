#pragma once

// Private to this folder.

#include "authoring/check/check.hpp"
#include "core/race/settings.hpp"

namespace hairpin::check {

/// The check of one event.
struct Inspection {
  const track::Track& track;
  const track::Event& event;
  const race::Mode& mode;
  const physics::BodySettings& body;  ///< The default car of the event's mode.
  Findings& findings;

  /// `what` is such as "grid slot 3".
  void note(bool is_error, const char* kind, const std::string& what, Vec3 at,
            const std::string& message) const;
};

/// Checks grid slots, gates, pickups, and the places where resets put a racer.
void check_places(const Inspection& inspection);

void check_ai_run(const Inspection& inspection, const race::Settings& settings,
                  const Progress& progress);

/// Checks the places of every event. It is quick, because the AI does not try them.
Findings check_events_untried(const track::Track& track);

}  // namespace hairpin::check
