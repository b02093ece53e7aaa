#pragma once

// Players as staff see them, and their roles. Each call throws Refusal as staff.proto says.

#include <hairpin/v1/staff.pb.h>

#include "services/common/postgres.hpp"

namespace hairpin::lobby {

v1::SearchAccountsResponse search_accounts(services::Database& database,
                                           const v1::SearchAccountsRequest& request);
v1::AccountRecord inspect_account(services::Database& database, const std::string& name);
void set_role(services::Database& database, const v1::SetRoleRequest& request);

}  // namespace hairpin::lobby
