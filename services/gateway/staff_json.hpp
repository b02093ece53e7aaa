#pragma once

// The messages of staff.proto as the API shows them.

#include <hairpin/v1/staff.pb.h>

#include "services/gateway/api_json.hpp"

namespace hairpin::v1 {

Json api_json(const Ban& ban);
Json api_json(const AccountRecord& account);
Json api_json(const AuditEntry& entry);
Json api_json(const FailedCheck& race);
Json api_json(const MeasureDatabaseResponse& database);

}  // namespace hairpin::v1
