#include "services/matchmaking/instances.hpp"

#include <map>

namespace hairpin::matchmaking {
namespace {

double load_of(const v1::InstanceStatus& instance) {
  return instance.capacity() > 0
             ? std::max(static_cast<double>(instance.races()) / instance.capacity(),
                        instance.load())
             : 1;
}

}  // namespace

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

std::vector<v1::Region> regions_of(const std::vector<v1::InstanceStatus>& instances) {
  std::map<std::string, v1::Region> by_name;
  for (const v1::InstanceStatus& instance : instances) {
    v1::Region& region = by_name[instance.region()];
    region.set_name(instance.region());
    region.set_races(region.races() + instance.races());
    region.set_capacity(region.capacity() + instance.capacity());
  }
  std::vector<v1::Region> regions(by_name.size());
  std::ranges::transform(by_name, regions.begin(), [](const auto& each) { return each.second; });
  std::ranges::stable_sort(regions, std::greater(), &v1::Region::capacity);
  return regions;
}

v1::InstanceStatus* freest_instance(std::vector<v1::InstanceStatus>& instances,
                                    const std::string& region) {
  v1::InstanceStatus* freest = nullptr;
  for (v1::InstanceStatus& instance : instances) {
    if ((region.empty() || instance.region() == region) &&
        load_of(instance) < (freest ? load_of(*freest) : 1)) {
      freest = &instance;
    }
  }
  return freest;
}

}  // namespace hairpin::matchmaking
