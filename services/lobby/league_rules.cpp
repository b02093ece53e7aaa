#include "services/lobby/league_rules.hpp"

#include <fmt/format.h>

#include "services/lobby/group_rules.hpp"

namespace hairpin::lobby {
namespace {

void give_car(const v1::Group& group, v1::Member& member, const std::string& car) {
  v1::MemberChange change;
  change.set_car(car);
  change_member(group, member, change);
}

bool room_allows_car(const v1::Group& group, const std::string& car) {
  try {
    v1::Member anybody;
    give_car(group, anybody, car);
    return true;
  } catch (const services::Refusal&) {
    return false;
  }
}

}  // namespace

void set_league(v1::Group& group, const v1::RoomChange& change) {
  if (!change.has_league() || change.league() == group.room().league()) {
    return;
  }
  if (group.has_weekend()) {
    throw services::Refusal(services::Reason::conflict,
                            "The league cannot change while the weekend is under way.");
  }
  group.mutable_room()->set_league(change.league());
  group.mutable_room()->set_league_round(change.league_round());
  unready_all(group);
}

void check_league_host(const v1::Group& group, const v1::ActRequest& request, RpcBackend& backend) {
  const v1::RoomChange& change =
      request.has_create_room() ? request.create_room() : request.change_room();
  const std::string& league = change.has_league() ? change.league() : group.room().league();
  if (league.empty() || request.has_make_host()) {
    return;
  }
  const v1::GetLeagueRightsResponse rights = backend.league_rights(league, request.player().id());
  if (!rights.cannot_host().empty()) {
    throw services::Refusal(services::Reason::forbidden, "{}", rights.cannot_host());
  }
  if (request.has_start() && rights.has_all_rounds()) {
    throw services::Refusal(services::Reason::conflict,
                            "The league has all the rounds that it may, so this would not count.");
  }
}

void seat_in_league(const v1::Group& group, v1::Member& member, bool chosen, RpcBackend& backend) {
  const v1::Room& room = group.room();
  if (room.league().empty() || member.spectator()) {
    return;
  }
  const v1::GetLeagueRightsResponse rights =
      backend.league_rights(room.league(), member.player().id());
  const std::string& refusal =
      room.league_round().empty() ? rights.cannot_enter() : rights.cannot_enter_round();
  if (!refusal.empty()) {
    throw services::Refusal(services::Reason::forbidden, "{}", refusal);
  }
  std::vector<std::string> cars;
  std::ranges::copy_if(rights.cars(), std::back_inserter(cars),
                       [&](const std::string& car) { return room_allows_car(group, car); });
  if (cars.empty() || std::ranges::count(cars, member.car().name()) > 0) {
    return;
  }
  if (chosen) {
    throw services::Refusal(services::Reason::conflict, "Your class in the league drives: {}.",
                            fmt::join(cars, ", "));
  }
  give_car(group, member, cars.front());
}

void seat_all_in_league(v1::Group& group, RpcBackend& backend) {
  for (v1::Member& member : *group.mutable_members()) {
    try {
      seat_in_league(group, member, false, backend);
    } catch (const services::Refusal& refusal) {
      if (refusal.reason() != services::Reason::forbidden) {
        throw;
      }
      member.set_spectator(true);
    }
  }
}

}  // namespace hairpin::lobby
