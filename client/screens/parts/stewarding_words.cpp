#include "client/screens/parts/stewarding_words.hpp"

#include "client/screens/parts/social_words.hpp"
#include "core/base/text.hpp"

namespace hairpin::screens {
namespace {

/// The server leaves out the steward and the reason where they would name somebody that it must
/// not.
std::string ruling_words(const api::Ruling& ruling) {
  return ruling_title(ruling) + (ruling.steward.empty() ? "" : ", by " + ruling.steward) +
         (ruling.reason.empty() ? "" : fmt::format(": \"{}\"", ruling.reason));
}

}  // namespace

std::string incident_points_words(int points) {
  return points > 0 ? count_of(points, "incident point") : "";
}

std::string ruling_title(const api::Ruling& ruling) {
  if (ruling.disqualifies) {
    return "Disqualified";
  }
  return ruling.added_seconds > 0 ? fmt::format("+{:g} s", ruling.added_seconds) : "Dismissed";
}

std::string protest_words(const api::Protest& protest) {
  return fmt::format(
      "{}, {}, at {}. You wrote: \"{}\"\n{}", protest.track_title, protest.made_at.substr(0, 10),
      format_time(protest.at_seconds), protest.reason,
      protest.ruling ? ruling_words(*protest.ruling) : "The stewards have yet to decide.");
}

std::string decision_words(const api::Decision& decision) {
  return fmt::format("{}{}: {}", decision.is_undone ? "Undone. " : "", decision.against,
                     ruling_words(decision.ruling));
}

}  // namespace hairpin::screens
