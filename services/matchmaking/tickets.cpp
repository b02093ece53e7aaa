#include "services/matchmaking/tickets.hpp"

#include "core/base/digest.hpp"

namespace hairpin::matchmaking {
namespace {

constexpr const char* enqueue_script =
#include "scripts/enqueue.lua.inc"
    ;
constexpr const char* cancel_script =
#include "scripts/cancel.lua.inc"
    ;
constexpr const char* poll_script =
#include "scripts/poll.lua.inc"
    ;
constexpr const char* claim_script =
#include "scripts/claim.lua.inc"
    ;
constexpr const char* settle_script =
#include "scripts/settle.lua.inc"
    ;

std::string as_argument(std::chrono::milliseconds time) {
  return std::to_string(time.count());
}

}  // namespace

v1::Ticket Tickets::enqueue(const v1::Player& player, const v1::RaceFormat& format) {
  v1::Ticket ticket;
  ticket.set_player_id(player.id());
  ticket.set_id(redis_
                    .evaluate(enqueue_script,
                              {player.id(), to_hex(secure_random(8)), format.SerializeAsString(),
                               player.SerializeAsString(), as_argument(timing_.lease)})
                    .text);
  return ticket;
}

void Tickets::cancel(const v1::Ticket& ticket) {
  redis_.evaluate(cancel_script, {ticket.player_id(), ticket.id()});
}

v1::PollTicketsResponse Tickets::poll(const v1::PollTicketsRequest& request) {
  std::vector<std::string> arguments{as_argument(timing_.lease)};
  for (const v1::Ticket& ticket : request.tickets()) {
    arguments.insert(arguments.end(), {ticket.player_id(), ticket.id()});
  }
  v1::PollTicketsResponse response;
  for (const services::RedisReply& reply :
       redis_.evaluate(poll_script, std::move(arguments)).items) {
    v1::TicketStatus& status = *response.add_statuses();
    status.set_gone(reply.integer == -1);
    if (!reply.text.empty()) {
      status.mutable_seat()->ParseFromString(reply.text);
    }
  }
  return response;
}

std::vector<v1::RaceFormat> Tickets::queues() {
  std::vector<v1::RaceFormat> formats;
  for (const services::RedisReply& queue : redis_.command({"SMEMBERS", "queues"}).items) {
    formats.emplace_back().ParseFromString(queue.text);
  }
  return formats;
}

std::optional<v1::CreateRaceRequest> Tickets::claim(const v1::RaceFormat& format) {
  v1::CreateRaceRequest race;
  race.set_race_id(to_hex(secure_random(8)));
  *race.mutable_format() = format;
  const services::RedisReply players = redis_.evaluate(
      claim_script, {format.SerializeAsString(), race.race_id(), std::to_string(format.grid()),
                     as_argument(timing_.gather), as_argument(timing_.claim)});
  for (const services::RedisReply& player : players.items) {
    race.add_players()->ParseFromString(player.text);
  }
  return players.items.empty() ? std::nullopt : std::optional(race);
}

void Tickets::settle(const v1::CreateRaceRequest& race, const v1::CreateRaceResponse& seats) {
  std::vector<std::string> arguments{race.race_id()};
  for (int i = 0; i < race.players_size(); ++i) {
    arguments.push_back(race.players(i).id());
    arguments.push_back(i < seats.seats_size() ? seats.seats(i).SerializeAsString() : "");
  }
  redis_.evaluate(settle_script, std::move(arguments));
}

}  // namespace hairpin::matchmaking
