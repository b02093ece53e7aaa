#pragma once

// The audit log, in PostgreSQL. The gateway decides what goes into it.

#include <hairpin/v1/staff.pb.h>

#include "services/common/postgres.hpp"

namespace hairpin::lobby {

void record_audit(services::Database& database, const v1::RecordAuditRequest& request);

/// Players have their present names. An actor who has deleted their account keeps the name that
/// they acted under.
v1::ListAuditResponse list_audit(services::Database& database, const v1::ListAuditRequest& request);

/// Acts leave only by age, after a year, so that nothing can push one out. Failed sign-ins leave
/// after 30 days, or once there are 10,000 later ones.
void trim_audit_log(services::Database& database);

}  // namespace hairpin::lobby
