#include "services/matchmaking/instances.hpp"

#include "services/common/race_load.hpp"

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
  const std::vector<services::RedisReply> addresses =
      redis.command({"SMEMBERS", services::instances_key}).items;
  if (addresses.empty()) {
    return {};
  }
  std::vector<std::string> read{"MGET"};
  for (const services::RedisReply& address : addresses) {
    read.push_back(services::instance_key_prefix + address.text);
  }
  const std::vector<services::RedisReply> statuses = redis.command(read).items;
  std::vector<v1::InstanceStatus> instances;
  for (std::size_t i = 0; i < statuses.size(); ++i) {
    if (statuses[i].text.empty()) {
      redis.command({"SREM", services::instances_key, addresses[i].text});
    } else {
      instances.emplace_back().ParseFromString(statuses[i].text);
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

double share_of_region(const v1::RaceFormat& format,
                       const std::vector<v1::InstanceStatus>& instances) {
  double places = 0;
  double time = 0;
  for (const v1::InstanceStatus& instance : instances) {
    if (instance.capacity() > 0 &&
        (format.region().empty() || instance.region() == format.region())) {
      places += instance.capacity();
      time += services::highest_load;
    }
  }
  return places == 0 ? 0 : std::max(1 / places, format.grid() * services::usual_racer_load / time);
}

v1::InstanceStatus* pick_instance(std::vector<v1::InstanceStatus>& instances,
                                  const std::string& region, Spread spread,
                                  const std::string& loading_id) {
  const auto loading = std::ranges::find(instances, loading_id, &v1::InstanceStatus::id);
  if (!loading_id.empty() && loading != instances.end() && load_of(*loading) < 1) {
    return &*loading;
  }
  constexpr double packed_load = 0.8;
  const auto cost_of = [&](const v1::InstanceStatus& instance) {
    return spread == Spread::packed && load_of(instance) < packed_load ? -1.0 * instance.races()
                                                                       : load_of(instance);
  };
  v1::InstanceStatus* best = nullptr;
  for (v1::InstanceStatus& instance : instances) {
    if ((region.empty() || instance.region() == region) &&
        cost_of(instance) < (best ? cost_of(*best) : 1)) {
      best = &instance;
    }
  }
  return best;
}

const services::RpcClient<v1::RaceInstance>& InstanceClients::connected_to(
    const v1::InstanceStatus& instance) {
  const auto& client = clients_
                           .try_emplace(instance.id() + instance.rpc_address(), "The race instance",
                                        instance.rpc_address(), cluster_secret_)
                           .first->second;
  client.check_connected();
  return client;
}

void InstanceClients::keep_only(const std::vector<v1::InstanceStatus>& instances) {
  std::erase_if(clients_, [&](const auto& client) {
    return std::ranges::none_of(instances, [&](const v1::InstanceStatus& each) {
      return each.id() + each.rpc_address() == client.first;
    });
  });
}

}  // namespace hairpin::matchmaking
