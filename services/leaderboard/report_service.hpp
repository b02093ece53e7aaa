#pragma once

#include <memory>

#include "services/common/postgres.hpp"
#include "services/common/rpc.hpp"

namespace hairpin::leaderboard {

/// The Reports service of reports.proto. `database` must outlive it.
std::unique_ptr<grpc::Service> make_report_service(services::RpcGuard guard,
                                                   services::Database& database);

}  // namespace hairpin::leaderboard
