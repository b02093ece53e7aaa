#pragma once

// Players' reports, and moderators' handling of them.

#include "services/gateway/call.hpp"

namespace hairpin::gateway {

std::vector<Route> report_routes();

/// What the caller has reported, for the export of their account. Reports about them are left out,
/// since the time and the place of one could tell who made it.
Json own_reports(const Call& call);

}  // namespace hairpin::gateway
