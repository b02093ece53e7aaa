// What is on: who is online, and what they can join or watch.

#include "services/gateway/call.hpp"
#include "services/gateway/social_json.hpp"

namespace hairpin::gateway {
namespace {

/// "vote", or the kind of session that a group is in or is about to start. Empty for neither.
std::string present_session(const v1::Group& group) {
  if (group.has_vote()) {
    return "vote";
  }
  const Json sessions = sessions_of(group.room());
  const auto index = static_cast<std::size_t>(group.weekend().done_size());
  return group.has_weekend() && index < sessions.size() ? sessions[index].value("kind", "") : "";
}

Json group_summaries(const google::protobuf::RepeatedPtrField<v1::Group>& groups) {
  Json summaries = Json::array();
  for (const v1::Group& group : groups) {
    const v1::Room& room = group.room();
    summaries.push_back({{"code", group.code()},
                         {"name", room.name()},
                         {"region", room.format().region()},
                         {"track", room.format().track()},
                         {"class", room.car_class()},
                         {"session", present_session(group)},
                         {"players", group.members_size()},
                         {"grid", room.format().grid()}});
  }
  return summaries;
}

Json public_queues(const Call& call) {
  const auto listed =
      call.backends.matchmaking.call(&v1::Matchmaking::Stub::ListQueues, v1::ListQueuesRequest());
  Json queues = Json::array();
  for (const v1::Queue& queue : listed.queues()) {
    if (queue.format().room().empty()) {
      const std::string& session = queue.format().session_json();
      const int seconds =
          session.empty() ? 0 : parse_json(session, "A session").value("seconds", 0);
      queues.emplace_back(api_json(queue.format()))
          .update({{"car", queue.format().car()},
                   {"minutes", seconds / 60.0},
                   {"players", queue.players()}});
    }
  }
  return queues;
}

Json public_races(const Call& call) {
  const auto listed =
      call.backends.matchmaking.call(&v1::Matchmaking::Stub::ListRaces, v1::ListRacesRequest());
  Json races = Json::array();
  for (const v1::RunningRace& race : listed.races()) {
    races.push_back(api_json(race, call.player_id()));
  }
  return races;
}

services::HttpResponse show_what_is_on(const Call& call) {
  const Backends& backends = call.backends;
  const auto online = backends.social.call(&v1::Social::Stub::ListOnline, v1::ListOnlineRequest());
  const auto groups = backends.groups.call(&v1::Groups::Stub::ListRooms, v1::ListRoomsRequest());
  v1::ListScheduleRequest ask;
  ask.set_player_id(call.player_id());
  const auto schedule = backends.social.call(&v1::Social::Stub::ListSchedule, ask);
  const Json queues = public_queues(call);
  const Json races = public_races(call);
  return services::json_response({{"message", backends.message_of_the_day()},
                                  {"online", online.count()},
                                  {"players", online.names()},
                                  {"quick", group_summaries(groups.quick())},
                                  {"rooms", group_summaries(groups.rooms())},
                                  {"queues", queues},
                                  {"races", races},
                                  {"schedule", json_array(schedule.races())}});
}

}  // namespace

std::vector<Route> now_routes() {
  return {{"GET", "/api/v1/now", Access::anyone_or_player, show_what_is_on}};
}

}  // namespace hairpin::gateway
