#include "services/matchmaking/tickets.hpp"

#include <sstream>

#include "core/base/digest.hpp"
#include "core/base/text.hpp"
#include "services/common/refusal.hpp"
#include "services/matchmaking/shares.hpp"

namespace hairpin::matchmaking {
namespace {

constexpr const char* enqueue_script =
#include "scripts/enqueue.lua.inc"
    ;
constexpr const char* repeated_script =
#include "scripts/repeated.lua.inc"
    ;
constexpr const char* share_script =
#include "scripts/share.lua.inc"
    ;
constexpr const char* cancel_script =
#include "scripts/cancel.lua.inc"
    ;
constexpr const char* poll_script =
#include "scripts/poll.lua.inc"
    ;
constexpr const char* pool_script =
#include "scripts/pool.lua.inc"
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

std::string roster_of(const v1::EnqueueRequest& party) {
  std::string roster = party.player().id();
  for (const v1::Player& player : party.party()) {
    roster += " " + player.id();
  }
  return roster;
}

}  // namespace

services::RedisReply Tickets::run(std::string_view script, std::vector<std::string> arguments) {
  return run_with_shared(redis_, script, std::move(arguments));
}

Enqueued Tickets::enqueue(const v1::EnqueueRequest& party, double rating, double share,
                          const std::string& left_race) {
  const services::RedisReply reply =
      run(enqueue_script,
          {to_hex(secure_random(8)), party.format().SerializeAsString(), roster_of(party),
           party.SerializeAsString(), std::to_string(rating),
           std::to_string(1 + party.party_size()), as_argument(timing_.lease),
           holder_key(party.format().region(), party.address()), fmt::to_string(share), left_race});
  if (reply.items.at(1).text == "share") {
    refuse_share();
  }
  if (reply.items.at(0).text.empty()) {
    throw services::Refusal(services::Reason::conflict,
                            "A seat in another race is being made for {}.",
                            party.party().empty() ? "you" : "one of you");
  }
  Enqueued enqueued;
  v1::EnqueueResponse& response = enqueued.response;
  response.mutable_ticket()->set_player_id(party.player().id());
  response.mutable_ticket()->set_id(reply.items[0].text);
  *response.mutable_format() = party.format();
  response.set_estimated_wait_ms(static_cast<int>(parse_integer(reply.items[1].text).value_or(0)));
  for (const services::RedisReply& seat : reply.items.at(2).items) {
    enqueued.earlier_seats.push_back({seat.items.at(0).text, seat.items.at(1).text});
  }
  return enqueued;
}

RepeatedRace Tickets::repeated_race(const v1::EnqueueRequest& party) {
  const services::RedisReply reply =
      run(repeated_script, {party.format().SerializeAsString(), roster_of(party)});
  return {reply.items.at(0).text, reply.items.at(1).integer == 1};
}

void Tickets::check_share(const v1::EnqueueRequest& party, double share,
                          std::vector<std::string> ending) {
  ending.insert(ending.begin(),
                {holder_key(party.format().region(), party.address()), fmt::to_string(share)});
  if (run(share_script, std::move(ending)).integer == 0) {
    refuse_share();
  }
}

void Tickets::release_share(const v1::RunningRace& race) {
  for (const std::string& address : race.addresses()) {
    redis_.command({"HDEL", holder_key(race.region(), address), race.id()});
  }
}

v1::CancelResponse Tickets::cancel(const v1::Ticket& ticket) {
  v1::CancelResponse response;
  response.set_too_late(run(cancel_script, {ticket.player_id(), ticket.id()}).integer == 1);
  return response;
}

v1::PollTicketsResponse Tickets::poll(const v1::PollTicketsRequest& request) {
  std::vector<std::string> arguments{as_argument(timing_.lease)};
  for (const v1::Ticket& ticket : request.tickets()) {
    arguments.insert(arguments.end(), {ticket.player_id(), ticket.id()});
  }
  v1::PollTicketsResponse response;
  for (const services::RedisReply& reply : run(poll_script, std::move(arguments)).items) {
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
  for (const services::RedisReply& queue : redis_.command({"SMEMBERS", "pools"}).items) {
    v1::RaceFormat format;
    if (format.ParseFromString(queue.text) && format.SerializeAsString() == queue.text) {
      formats.push_back(std::move(format));
    } else {
      // A queue is found by its format's bytes, so this one could never be read or emptied.
      redis_.command({"SREM", "pools", queue.text});
    }
  }
  return formats;
}

std::vector<WaitingParty> Tickets::pool(const v1::RaceFormat& format) {
  const services::RedisReply reply = run(pool_script, {format.SerializeAsString()});
  const std::int64_t now = reply.items.at(0).integer;
  const std::vector<services::RedisReply>& fields = reply.items.at(1).items;
  std::vector<WaitingParty> pool;
  for (std::size_t i = 0; i + 1 < fields.size(); i += 2) {
    WaitingParty party{fields[i].text};
    std::int64_t joined = 0;
    std::int64_t claimed_until = 0;
    std::istringstream(fields[i + 1].text) >> party.rating >> party.size >> joined >> claimed_until;
    party.waited = std::chrono::milliseconds(now - joined);
    if (claimed_until <= now) {
      pool.push_back(std::move(party));
    }
  }
  return pool;
}

std::optional<Claim> Tickets::claim(const v1::RaceFormat& format, const Lineup& lineup,
                                    double share) {
  Claim claim{lineup, {}};
  v1::CreateRaceRequest& race = claim.race;
  race.set_race_id(to_hex(secure_random(8)));
  *race.mutable_format() = format;
  std::vector<std::string> arguments{format.SerializeAsString(), race.race_id(),
                                     as_argument(timing_.claim), fmt::to_string(share)};
  double ratings = 0;
  for (const WaitingParty& party : lineup) {
    arguments.push_back(party.ticket_id);
    ratings += party.rating * party.size;
  }
  for (const services::RedisReply& reply : run(claim_script, std::move(arguments)).items) {
    v1::EnqueueRequest party;
    party.ParseFromString(reply.text);
    const int number = race.players_size();
    *race.add_players() = party.player();
    race.mutable_players()->MergeFrom(party.party());
    race.mutable_parties()->Resize(race.players_size(), number);
    if (!party.address().empty() && std::ranges::count(race.addresses(), party.address()) == 0) {
      race.add_addresses(party.address());
    }
    race.mutable_cars()->MergeFrom(party.cars());
  }
  if (race.players().empty()) {
    return std::nullopt;
  }
  race.set_rating(ratings / race.players_size());
  return claim;
}

void Tickets::settle(const Claim& claim, const v1::CreateRaceResponse& seats) {
  const bool seated = seats.seats_size() == claim.race.players_size();
  std::vector<std::string> arguments{claim.race.race_id()};
  auto seat = seats.seats().begin();
  for (const WaitingParty& party : claim.lineup) {
    const int count = seated ? party.size : 0;
    arguments.insert(arguments.end(), {party.ticket_id, std::to_string(count)});
    for (int i = 0; i < count; ++i) {
      arguments.push_back((seat++)->SerializeAsString());
    }
  }
  run(settle_script, std::move(arguments));
}

}  // namespace hairpin::matchmaking
