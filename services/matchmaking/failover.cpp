#include "services/matchmaking/failover.hpp"

#include "core/base/text.hpp"
#include "services/common/logging.hpp"

namespace hairpin::matchmaking {
namespace {

constexpr const char* leases_script =
#include "scripts/leases.lua.inc"
    ;
constexpr const char* watch_script =
#include "scripts/watch.lua.inc"
    ;
constexpr const char* stranded_script =
#include "scripts/stranded.lua.inc"
    ;
constexpr const char* take_script =
#include "scripts/take.lua.inc"
    ;
constexpr const char* put_back_script =
#include "scripts/put_back.lua.inc"
    ;
constexpr const char* moving_script =
#include "scripts/moving.lua.inc"
    ;
constexpr const char* abandon_script =
#include "scripts/abandon.lua.inc"
    ;

}  // namespace

services::RedisReply Failover::run(std::string_view script, std::vector<std::string> arguments) {
  return redis_.evaluate(leases_script + std::string(script), std::move(arguments));
}

void Failover::note_redis_alive() {
  run(watch_script, {std::to_string(services::race_lease.count())});
}

void Failover::move_stranded_races() {
  // A race that stops every instance that takes it must not go round the whole fleet.
  constexpr int most_fruitless_moves = 4;
  const services::RedisReply stranded = run(stranded_script, {});
  if (stranded.items.empty()) {
    return;
  }
  std::vector<v1::InstanceStatus> instances = live_instances(redis_);
  clients_.keep_only(instances);
  for (const services::RedisReply& race : stranded.items) {
    const std::string& id = race.items.at(0).text;
    for (v1::InstanceStatus& instance : instances) {
      // Rule out the race's last instance, whose own lease may not have expired yet.
      instance.set_capacity(instance.id() == race.items.at(2).text ? 0 : instance.capacity());
    }
    if (race.items.at(3).integer > patience_.count() ||
        race.items.at(4).integer >= most_fruitless_moves) {
      if (run(abandon_script, {id}).integer == 1) {
        ++races_abandoned_;
        services::log_race(id).error(
            "No instance carried the race on, so it has ended with no result.");
      }
    } else if (v1::InstanceStatus* instance =
                   pick_instance(instances, race.items.at(1).text, Spread::evenly,
                                 loads_.contains(id) ? loads_.at(id).instance_id : "")) {
      move(id, *instance);
    }
  }
}

/// Releases the race until the instance has loaded its track. A long track can take longer to load
/// than `patience_`, so the loading time does not count toward it.
void Failover::wait_for_load(const std::string& race_id, std::int64_t epoch,
                             const v1::InstanceStatus& instance) {
  using namespace std::chrono;
  constexpr minutes longest_load{5};
  const auto now = steady_clock::now();
  std::erase_if(loads_,
                [&](const auto& each) { return now > each.second.since + 2 * longest_load; });
  Load& load = loads_.try_emplace(race_id, Load{{}, now}).first->second;
  load.instance_id = instance.id();
  // Each try sends the whole recording, so the pause between tries grows.
  const auto pause =
      std::min(duration_cast<milliseconds>(now - load.since) / 4, milliseconds(2000));
  run(put_back_script, {race_id, std::to_string(epoch), std::to_string(pause.count()),
                        now < load.since + longest_load ? "1" : ""});
}

void Failover::move(const std::string& race_id, v1::InstanceStatus& instance) {
  constexpr const char* claim_ms = "6000";
  services::RedisReply taken = run(take_script, {race_id, claim_ms});
  if (taken.items.empty()) {
    return;
  }
  v1::ResumeRaceRequest ask;
  ask.set_epoch(taken.items.at(0).integer);
  ask.mutable_race()->ParseFromString(taken.items.at(1).text);
  ask.set_checkpoint(std::move(taken.items.at(2).text));
  ask.set_recording(std::move(taken.items.at(3).text));
  try {
    if (clients_.connected_to(instance).call(&v1::RaceInstance::Stub::ResumeRace, ask).loading()) {
      return wait_for_load(race_id, ask.epoch(), instance);
    }
    loads_.erase(race_id);
    instance.set_races(instance.races() + 1);
    ++races_moved_;
    services::log_race(race_id).info("The race has moved to {}.", instance.rpc_address());
  } catch (const Error& error) {
    services::log_race(race_id).warn("{} did not take the race over: {}", instance.rpc_address(),
                                     error.what());
    instance.set_capacity(0);
    run(put_back_script, {race_id, std::to_string(ask.epoch()), "0", ""});
  }
}

std::vector<v1::CreateRaceRequest> races_between_instances(services::Redis& redis) {
  std::vector<v1::CreateRaceRequest> races;
  for (const services::RedisReply& order :
       redis.evaluate(leases_script + std::string(moving_script), {}).items) {
    v1::StoredRace stored;
    stored.ParseFromString(order.text);
    races.push_back(stored.request());
  }
  return races;
}

RaceLocation locate_race(services::Redis& redis, const std::string& race_id) {
  const auto fields =
      redis.command({"HMGET", "race:" + race_id, "epoch", "address", "abandoned"}).items;
  if (!fields.at(2).text.empty()) {
    throw services::Refusal(
        services::Reason::conflict,
        "The race's server was lost, and no other could take over. The race does not count.");
  }
  const auto lease_ends = parse_integer(redis.command({"ZSCORE", "race_leases", race_id}).text);
  if (!lease_ends) {
    throw services::Refusal(services::Reason::not_found, "No race \"{}\" is running.",
                            excerpt(race_id));
  }
  const auto clock = redis.command({"TIME"}).items;
  const bool held =
      *lease_ends > std::stoll(clock.at(0).text) * 1000 + std::stoll(clock.at(1).text) / 1000;
  return {parse_integer(fields.at(0).text).value_or(0), held ? fields.at(1).text : ""};
}

}  // namespace hairpin::matchmaking
