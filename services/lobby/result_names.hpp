#pragma once

#include <hairpin/v1/groups.pb.h>

#include "services/common/postgres.hpp"

namespace hairpin::lobby {

/// Gives the players in these groups' last results and standings their present names, so that a
/// deleted account's name is never shown. It takes at most one query.
void refresh_result_names(services::Database& database, const std::vector<v1::Group*>& groups);

}  // namespace hairpin::lobby
