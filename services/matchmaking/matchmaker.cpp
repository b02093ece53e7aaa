#include "services/matchmaking/matchmaker.hpp"

#include <set>

#include "services/common/logging.hpp"

namespace hairpin::matchmaking {

void Matchmaker::place_races() {
  const std::vector<v1::RaceFormat> formats = tickets_.queues();
  if (formats.empty()) {
    loading_on_.clear();
    return;
  }
  std::vector<v1::InstanceStatus> instances = live_instances(redis_);
  clients_.keep_only(instances);

  struct DueRace {
    const v1::RaceFormat* format;
    Lineup lineup;
    double share;
  };
  std::vector<DueRace> due;
  for (const v1::RaceFormat& format : formats) {
    if (pick_instance(instances, format.region(), spread_) != nullptr) {
      for (Lineup& lineup : form_races(tickets_.pool(format), format.grid(), policy_)) {
        due.push_back({&format, std::move(lineup), share_of_region(format, instances)});
      }
    }
  }
  // When places are few, they go to those who have waited longest, in whichever queue.
  std::ranges::stable_sort(due, std::greater(),
                           [](const DueRace& race) { return race.lineup.front().waited; });
  std::set<const v1::RaceFormat*> resting;
  std::map<std::string, std::string> was_loading_on = std::exchange(loading_on_, {});
  for (const auto& [format, lineup, share] : due) {
    v1::InstanceStatus* instance = pick_instance(instances, format->region(), spread_,
                                                 was_loading_on[format->SerializeAsString()]);
    const auto claim = instance != nullptr && !resting.contains(format)
                           ? tickets_.claim(*format, lineup, share)
                           : std::nullopt;
    if (claim && !place(*claim, *instance)) {
      resting.insert(format);
    }
  }
}

void Matchmaker::note_placed(const Claim& claim, v1::InstanceStatus& instance) {
  instance.set_races(instance.races() + 1);
  ++races_placed_;
  for (const WaitingParty& party : claim.lineup) {
    waits_.observe(std::chrono::duration<double>(party.waited).count());
  }
  services::log_race(claim.race.race_id())
      .info("Placed on {}: {} players on {}.", instance.rpc_address(), claim.race.players_size(),
            claim.race.format().track());
}

/// Asks an instance to create the race. Returns false if this queue should be skipped until the
/// next round.
bool Matchmaker::place(const Claim& claim, v1::InstanceStatus& instance) {
  const v1::CreateRaceRequest& race = claim.race;
  const std::string& address = instance.rpc_address();
  v1::CreateRaceResponse seats;
  bool carry_on = true;
  try {
    seats = clients_.connected_to(instance).call(&v1::RaceInstance::Stub::CreateRace, race);
    if (seats.loading()) {
      loading_on_[race.format().SerializeAsString()] = instance.id();
      carry_on = false;
    } else {
      note_placed(claim, instance);
    }
  } catch (const Error& error) {
    services::log_race(race.race_id()).warn("{} did not take the race: {}", address, error.what());
    const auto* refusal = dynamic_cast<const services::Refusal*>(&error);
    carry_on = refusal == nullptr || refusal->reason() != services::Reason::invalid;
    if (carry_on) {
      instance.set_capacity(0);
    }
  }
  tickets_.settle(claim, seats);
  return carry_on;
}

}  // namespace hairpin::matchmaking
