#pragma once

#include <mutex>

#include <hairpin/v1/race_instance.grpc.pb.h>

#include "services/common/redis.hpp"
#include "services/common/rpc.hpp"
#include "tools/stack/ports.hpp"

namespace hairpin::test {

inline const std::string cluster_secret = "a secret for the tests";

/// A race instance as matchmaking sees one, on a real port. It hands out seats and runs nothing, so
/// that it can take thousands of races, or stop in the middle of a call.
class StandInInstance : public v1::RaceInstance::Service {
 public:
  /// Offers itself for `lease`.
  StandInInstance(services::Redis& redis, int capacity, const std::string& region = "main",
                  std::chrono::milliseconds lease = std::chrono::hours(1))
      : redis_(redis), capacity_(capacity) {
    v1::InstanceStatus status;
    status.set_id(address_);
    status.set_rpc_address(address_);
    status.set_capacity(capacity);
    status.set_region(region);
    redis.command({"SET", services::instance_key_prefix + address_, status.SerializeAsString(),
                   "PX", std::to_string(lease.count())});
    redis.command({"SADD", services::instances_key, address_});
  }

  std::vector<v1::CreateRaceRequest> races() {
    const std::lock_guard lock(mutex_);
    return races_;
  }

  /// Called as each race arrives. It may throw Refusal.
  std::function<void()> on_race = [] {};
  std::function<bool(const v1::CreateRaceRequest&)> is_loading = [](const auto&) { return false; };
  bool leases_races = false;

 private:
  HAIRPIN_RPC(CreateRace) {
    on_race();
    v1::CreateRaceResponse response;
    response.set_loading(is_loading(request));
    if (response.loading()) {
      return response;
    }
    const std::lock_guard lock(mutex_);
    if (std::ssize(races_) == capacity_) {
      throw services::Refusal(services::Reason::full, "It is full.");
    }
    races_.push_back(request);
    if (leases_races) {
      redis_.command({"ZADD", "race_leases", "inf", request.race_id()});
    }
    for (const v1::Player& player : request.players()) {
      v1::Seat& seat = *response.add_seats();
      seat.set_race_id(request.race_id());
      seat.set_token(player.id());
      seat.set_settings_json(
          std::string(1500 + 150 * request.format().grid(), ' '));  // As long as real ones.
    }
    return response;
  }

  HAIRPIN_RPC(ResumeRace) {
    v1::ResumeRaceResponse response;
    response.set_loading(is_loading(request.race().request()));
    return response;
  }

  services::Redis& redis_;
  int capacity_;
  services::RpcGuard guard_{cluster_secret};
  std::mutex mutex_;
  std::vector<v1::CreateRaceRequest> races_;
  std::string address_ =
      Address{"127.0.0.1", stack::pick_port("127.0.0.1", stack::Protocol::tcp)}.text();
  services::RpcServer server_{address_, *this};
};

}  // namespace hairpin::test
