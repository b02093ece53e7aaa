#pragma once

#include <hairpin/v1/staff.pb.h>

#include "services/common/postgres.hpp"

namespace hairpin::lobby {

/// PostgreSQL cannot tell its free space, so that is read from `folder`, which may be empty.
v1::MeasureDatabaseResponse measure_database(services::Database& database,
                                             const std::string& folder);

}  // namespace hairpin::lobby
