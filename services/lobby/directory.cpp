#include "services/lobby/directory.hpp"

#include <hairpin/v1/directory.grpc.pb.h>

#include "services/common/clock.hpp"
#include "transport/listing.hpp"

namespace hairpin::lobby {
namespace {

constexpr std::string_view put_listing_script =
#include "scripts/put_listing.lua.inc"
    ;

class DirectoryService : public v1::Directory::Service {
 public:
  DirectoryService(services::RpcGuard guard, services::Redis& redis)
      : guard_(std::move(guard)), redis_(redis) {}

 private:
  HAIRPIN_RPC(PutListing) {
    put_listing(redis_, request, services::unix_milliseconds());
    return {};
  }

  HAIRPIN_RPC(ListListings) { return list_listings(redis_, services::unix_milliseconds()); }

  services::RpcGuard guard_;
  services::Redis& redis_;
};

}  // namespace

void put_listing(services::Redis& redis, const v1::PutListingRequest& request,
                 std::int64_t now_ms) {
  const std::int64_t expiry_ms = now_ms + std::int64_t{1000} * request.lifetime_seconds();
  const services::RedisReply outcome =
      redis.evaluate(put_listing_script, {request.url(), request.address(), request.listing_json(),
                                          std::to_string(now_ms), std::to_string(expiry_ms),
                                          std::to_string(most_listings_for_address),
                                          std::to_string(transport::most_listings)});
  if (outcome.text == "address") {
    throw services::Refusal(services::Reason::conflict,
                            "This directory lists at most {} servers from one address.",
                            most_listings_for_address);
  }
  if (outcome.text == "directory") {
    throw services::Refusal(services::Reason::conflict, "This directory is full, with {} servers.",
                            transport::most_listings);
  }
}

v1::ListListingsResponse list_listings(services::Redis& redis, std::int64_t now_ms) {
  const services::RedisReply urls =
      redis.command({"ZRANGEBYSCORE", "directory:expiries", fmt::format("({}", now_ms), "+inf"});
  v1::ListListingsResponse response;
  if (urls.items.empty()) {
    return response;
  }
  std::vector<std::string> fetch{"HMGET", "directory:listings"};
  for (const services::RedisReply& url : urls.items) {
    fetch.push_back(url.text);
  }
  for (const services::RedisReply& listing : redis.command(fetch).items) {
    if (!listing.text.empty()) {  // It may have been dropped between the two commands.
      response.add_listings_json(listing.text);
    }
  }
  return response;
}

std::unique_ptr<grpc::Service> make_directory_service(services::RpcGuard guard,
                                                      services::Redis& redis) {
  return std::make_unique<DirectoryService>(std::move(guard), redis);
}

}  // namespace hairpin::lobby
