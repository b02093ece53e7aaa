#include "authoring/check/reversal.hpp"

#include "authoring/check/inspection.hpp"
#include "core/track/reverse.hpp"

namespace hairpin::check {

track::NamedTrack checked_reversal(const track::NamedTrack& forward) {
  track::NamedTrack back = track::reversed(forward);
  for (const Finding& finding : check_events_untried(*back.track)) {
    if (finding.is_error) {
      throw Error("{} cannot be reversed: {}: {}", forward.track->title, finding.where,
                  finding.message);
    }
  }
  return back;
}

}  // namespace hairpin::check
