#include "services/matchmaking/instances.hpp"

namespace hairpin::matchmaking {

std::vector<v1::InstanceStatus> live_instances(services::Redis& redis) {
  std::vector<v1::InstanceStatus> instances;
  for (const auto& member : redis.command({"SMEMBERS", services::instances_key}).items) {
    const std::string status =
        redis.command({"GET", services::instance_key_prefix + member.text}).text;
    if (status.empty()) {
      redis.command({"SREM", services::instances_key, member.text});
    } else {
      instances.emplace_back().ParseFromString(status);
    }
  }
  return instances;
}

}  // namespace hairpin::matchmaking
