#pragma once

#include <hairpin/v1/staff.pb.h>

#include "services/common/postgres.hpp"

namespace hairpin::lobby {

v1::MeasureDatabaseResponse measure_database(services::Database& database);

}  // namespace hairpin::lobby
