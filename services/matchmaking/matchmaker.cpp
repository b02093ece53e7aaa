#include "services/matchmaking/matchmaker.hpp"

#include <spdlog/spdlog.h>

#include "services/matchmaking/instances.hpp"

namespace hairpin::matchmaking {
namespace {

double load_of(const v1::InstanceStatus& instance) {
  return instance.capacity() > 0
             ? std::max(static_cast<double>(instance.races()) / instance.capacity(),
                        instance.load())
             : 1;
}

}  // namespace

void Matchmaker::place_races() {
  std::vector<v1::RaceFormat> formats = tickets_.queues();
  std::vector<v1::InstanceStatus> instances;
  if (!formats.empty()) {
    instances = live_instances(redis_);
    std::erase_if(clients_, [&](const auto& client) {
      return std::ranges::count(instances, client.first, &v1::InstanceStatus::rpc_address) == 0;
    });
  }
  // One race from each queue in turn, so that a long queue cannot take every free place.
  while (!formats.empty() && !instances.empty()) {
    std::erase_if(formats, [&](const v1::RaceFormat& format) {
      v1::InstanceStatus& instance = *std::ranges::min_element(instances, {}, load_of);
      const auto race = load_of(instance) < 1 ? tickets_.claim(format) : std::nullopt;
      return !race || !place(*race, instance);
    });
  }
}

/// False if this queue should rest until the next round.
bool Matchmaker::place(const v1::CreateRaceRequest& race, v1::InstanceStatus& instance) {
  const std::string& address = instance.rpc_address();
  const auto& client =
      clients_.try_emplace(address, "The race instance", address, cluster_secret_).first->second;
  v1::CreateRaceResponse seats;
  bool carry_on = true;
  try {
    client.check_connected();
    seats = client.call(&v1::RaceInstance::Stub::CreateRace, race);
    instance.set_races(instance.races() + 1);
    ++races_placed_;
    spdlog::info("Placed race {} on {}: {} players on {}.", race.race_id(), address,
                 race.players_size(), race.format().track());
  } catch (const Error& error) {
    spdlog::warn("{} did not take race {}: {}", address, race.race_id(), error.what());
    const auto* refusal = dynamic_cast<const services::Refusal*>(&error);
    carry_on = refusal == nullptr || refusal->reason() != services::Reason::invalid;
    if (carry_on) {
      instance.set_capacity(0);
    }
  }
  tickets_.settle(race, seats);
  return carry_on;
}

}  // namespace hairpin::matchmaking
