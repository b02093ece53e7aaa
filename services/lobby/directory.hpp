#pragma once

// The listings of a directory, in Redis. Servers repeat them, so nothing is lost with Redis.

#include <hairpin/v1/directory.pb.h>

#include "services/common/redis.hpp"
#include "services/common/rpc.hpp"

namespace hairpin::lobby {

inline constexpr int most_listings_for_address = 4;

/// Throws Refusal if the listing is new, and there is no room for it.
void put_listing(services::Redis& redis, const v1::PutListingRequest& request, std::int64_t now_ms);

v1::ListListingsResponse list_listings(services::Redis& redis, std::int64_t now_ms);

/// The calls of directory.proto.
std::unique_ptr<grpc::Service> make_directory_service(services::RpcGuard guard,
                                                      services::Redis& redis);

}  // namespace hairpin::lobby
