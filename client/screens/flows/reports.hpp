#pragma once

// Reporting a name, a chat line or a track to the server's moderators.

#include "client/shell/context.hpp"

namespace hairpin::screens {

// Each asks for a reason, and sends the report. The player must be in a group, whose `requests`
// then has the notice.
void offer_name_report(shell::Context& context, const std::string& name);
void offer_line_report(shell::Context& context, const api::ChatLine& line);

/// Signs in, and asks which of `tracks` to report, starting from the one named `first`. Only those
/// that players have published are offered. `social.changes()` then has the notice.
void offer_track_report(shell::Context& context, const std::vector<shell::TrackChoice>& tracks,
                        const std::string& first);

}  // namespace hairpin::screens
