#pragma once

#include <memory>

#include "services/common/redis.hpp"
#include "services/common/rpc.hpp"

namespace hairpin::lobby {

/// The ChatEvidence service of reports.proto. `redis` must outlive it.
std::unique_ptr<grpc::Service> make_chat_evidence_service(services::RpcGuard guard,
                                                          services::Redis& redis);

}  // namespace hairpin::lobby
