#pragma once

// What an operator can change while the server runs. Every lobby reads it from PostgreSQL at each
// use, so a change needs no restart.

#include <hairpin/v1/staff.pb.h>

#include "services/common/postgres.hpp"
#include "services/lobby/quick_race.hpp"

namespace hairpin::lobby {

v1::ChangeServerSettingsResponse change_server_settings(
    services::Database& database, const v1::ChangeServerSettingsRequest& request);

/// As `QuickSettings::rotation`. Empty if no operator has chosen one.
std::string stored_rotation(services::Database& database);

v1::ChangeRotationResponse change_rotation(services::Database& database,
                                           const v1::ChangeRotationRequest& request,
                                           const v1::ListTracksResponse& listed,
                                           const QuickSettings& quick);

}  // namespace hairpin::lobby
