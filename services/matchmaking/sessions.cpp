#include "services/matchmaking/sessions.hpp"

#include "core/base/digest.hpp"
#include "services/common/logging.hpp"
#include "services/matchmaking/shares.hpp"

namespace hairpin::matchmaking {
namespace {

constexpr const char* claim_session_script =
#include "scripts/claim_session.lua.inc"
    ;
constexpr const char* settle_session_script =
#include "scripts/settle_session.lua.inc"
    ;
constexpr const char* find_sessions_script =
#include "scripts/find_sessions.lua.inc"
    ;

/// Shorter than a claim, and than the lobby's call.
constexpr std::chrono::seconds placing_deadline{3};

}  // namespace

std::string Sessions::start(const std::string& key, v1::CreateRaceRequest race) {
  race.set_race_id(to_hex(secure_random(8)));
  std::vector<v1::InstanceStatus> instances = live_instances(redis_);
  v1::RaceFormat when_full = race.format();
  when_full.set_grid(when_full.grid() + race.field().vacant_seats());
  const std::string share = fmt::to_string(share_of_region(when_full, instances));
  const std::string holder =
      holder_key(race.format().region(), race.addresses().empty() ? "" : race.addresses(0));
  const services::RedisReply claim = run_with_shared(
      redis_, claim_session_script,
      {key, race.race_id(), std::to_string(TicketTiming().claim.count()), share, holder});
  const std::string& state = claim.items.at(0).text;
  if (state == "share") {
    refuse_share();
  }
  if (state != "claimed") {
    return state == "placed" ? claim.items.at(1).text : "";
  }
  const bool placed = place(key, race, std::move(instances));
  const bool settled = run_with_shared(redis_, settle_session_script,
                                       {key, race.race_id(), placed ? "1" : "", share, holder})
                           .integer == 1;
  races_placed_ += settled ? 1 : 0;
  return settled ? race.race_id() : "";
}

bool Sessions::place(const std::string& key, const v1::CreateRaceRequest& race,
                     std::vector<v1::InstanceStatus> instances) {
  for (const v1::Player& player : race.players()) {
    races_.give_up_seats(player.id(), {}, instances);
  }
  // The instance that is loading the track is asked again, so that no other loads it too.
  const std::string record = "session:" + key;
  const v1::InstanceStatus* instance =
      pick_instance(instances, race.format().region(), spread_,
                    redis_.command({"HGET", record, "loading_on"}).text);
  if (instance == nullptr) {
    return false;
  }
  const std::string& address = instance->rpc_address();
  try {
    if (services::RpcClient<v1::RaceInstance>("The race instance", address, cluster_secret_)
            .call(&v1::RaceInstance::Stub::CreateRace, race, placing_deadline)
            .loading()) {
      redis_.command({"HSET", record, "loading_on", instance->id()});
      return false;
    }
  } catch (const services::Refusal& refusal) {
    if (refusal.reason() == services::Reason::invalid) {
      throw;
    }
    services::log_race(race.race_id())
        .warn("{} did not take the race: {}", address, refusal.what());
    redis_.command({"HDEL", record, "loading_on"});
    return false;
  }
  services::log_race(race.race_id())
      .info("Placed on {}: {} players on {}.", address, race.players_size(), race.format().track());
  return true;
}

v1::FindSessionsResponse Sessions::find(const v1::FindSessionsRequest& request) const {
  v1::FindSessionsResponse response;
  for (const services::RedisReply& reply :
       redis_.evaluate(find_sessions_script, {request.race_ids().begin(), request.race_ids().end()})
           .items) {
    v1::SessionStatus& status = *response.add_statuses();
    status.set_running(reply.integer == 1);
    if (!reply.text.empty()) {
      status.mutable_outcome()->ParseFromString(reply.text);
    }
  }
  return response;
}

}  // namespace hairpin::matchmaking
