// The key `online` has players' ids, by when they were last heard from.

#include "services/lobby/online.hpp"

#include <spdlog/spdlog.h>

#include "core/base/text.hpp"
#include "services/common/refusal.hpp"

namespace hairpin::lobby {
namespace {

RacerPlaces places_of_racers(const v1::ListRacesResponse& listed) {
  RacerPlaces places;
  for (const v1::RunningRace& race : listed.races()) {
    for (const std::string& player_id : race.connected_ids()) {
      places[player_id] = {race.id(), race.track(), race.is_private()};
    }
  }
  return places;
}

}  // namespace

void note_online(services::Redis& redis, const std::vector<std::string>& player_ids,
                 std::int64_t now_ms) {
  constexpr std::string_view script = R"(
      redis.call('ZREMRANGEBYSCORE', 'online', '-inf', ARGV[1] - ARGV[2])
      for i = 3, #ARGV do redis.call('ZADD', 'online', ARGV[1], ARGV[i]) end
      return redis.call('PEXPIRE', 'online', ARGV[2]))";
  if (!player_ids.empty()) {
    std::vector<std::string> arguments{std::to_string(now_ms), std::to_string(online_for.count())};
    arguments.insert(arguments.end(), player_ids.begin(), player_ids.end());
    redis.evaluate(script, std::move(arguments));
  }
}

std::vector<bool> are_online(services::Redis& redis, const std::vector<std::string>& player_ids,
                             std::int64_t now_ms) {
  std::vector<bool> answers;
  if (!player_ids.empty()) {
    std::vector<std::string> command{"ZMSCORE", "online"};
    command.insert(command.end(), player_ids.begin(), player_ids.end());
    for (const services::RedisReply& heard_at : redis.command(command).items) {
      answers.push_back(parse_double(heard_at.text).value_or(0) >
                        static_cast<double>(now_ms - online_for.count()));
    }
  }
  return answers;
}

v1::ListOnlineResponse list_online(services::Database& database, services::Redis& redis,
                                   std::int64_t now_ms) {
  constexpr int most_named = 200;
  const std::string since = fmt::format("({}", now_ms - online_for.count());
  std::vector<std::string> ids;
  for (const services::RedisReply& id : redis
                                            .command({"ZREVRANGEBYSCORE", "online", "+inf", since,
                                                      "LIMIT", "0", std::to_string(most_named)})
                                            .items) {
    ids.push_back(id.text);
  }
  v1::ListOnlineResponse online;
  for (const services::Row& row :
       database.query("SELECT name FROM players WHERE id = ANY ($1) AND NOT deleted AND ban_reason "
                      "IS NULL ORDER BY name_key",
                      ids)) {
    online.add_names(row.text(0));
  }
  online.set_count(
      std::ssize(ids) < most_named
          ? online.names_size()
          : static_cast<int>(redis.command({"ZCOUNT", "online", since, "+inf"}).integer));
  return online;
}

std::shared_ptr<const RacerPlaces> Racers::find(std::int64_t now_ms) {
  {
    const std::lock_guard lock(mutex_);
    if (std::abs(now_ms - asked_at_ms_) < 1000) {
      return places_;
    }
    asked_at_ms_ = now_ms;
  }
  // The lock is not held here, so that other callers take the last answer and do not wait.
  const auto places = std::make_shared<RacerPlaces>();
  try {
    *places = places_of_racers(list_());
  } catch (const services::Refusal& refusal) {
    spdlog::debug("Nobody is shown as racing: {}", refusal.what());
  }
  std::vector<std::string> ids;
  for (const auto& [id, place] : *places) {
    ids.push_back(id);
  }
  note_online(redis_, ids, now_ms);
  const std::lock_guard lock(mutex_);
  places_ = places;
  return places_;
}

}  // namespace hairpin::lobby
