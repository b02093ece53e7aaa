#pragma once

#include <optional>

#include <hairpin/v1/matchmaking.pb.h>

#include "services/common/redis.hpp"
#include "services/matchmaking/matching.hpp"

namespace hairpin::matchmaking {

struct TicketTiming {
  /// How long a claim lasts if its matchmaker dies. Longer than a call to an instance can take.
  std::chrono::milliseconds claim{6000};
  /// How long a ticket lasts if nobody polls it.
  std::chrono::milliseconds lease{10'000};
};

/// Tickets that one matchmaker holds, and the race that it is to make of them.
struct Claim {
  Lineup lineup;
  v1::CreateRaceRequest race;
};

struct HeldSeat {
  std::string player_id;
  std::string race_id;
};

struct Enqueued {
  v1::EnqueueResponse response;
  /// Those that the party's earlier tickets have been given. None if the request was a repeat.
  std::vector<HeldSeat> earlier_seats;
};

/// The race of a ticket that a party already has for a queue, and is only asking for again.
struct RepeatedRace {
  std::string id;       ///< Empty if there is no such ticket, or it is still waiting.
  bool seated = false;  ///< Else it is being made.
};

/// The queues, in Redis. Each change is one script, so any number of matchmakers can share them.
class Tickets {
 public:
  explicit Tickets(services::Redis& redis, TicketTiming timing = {})
      : redis_(redis), timing_(timing) {}

  /// The format must be complete. The estimate is 0 if nobody has been seated from this queue
  /// lately. `share` is from `share_of_region`. A ticket that was seated in `left_race` is not
  /// given again. Throws Refusal if one of the party is being seated in another race, or its
  /// address holds all of the region that it may.
  Enqueued enqueue(const v1::EnqueueRequest& party, double rating, double share = 0,
                   const std::string& left_race = {});
  RepeatedRace repeated_race(const v1::EnqueueRequest& party);
  /// Throws Refusal as `enqueue` would for `share`, once the races in `ending` have ended.
  void check_share(const v1::EnqueueRequest& party, double share, std::vector<std::string> ending);
  /// A race has ended, and stops counting against its addresses now, not when its lease goes.
  void release_share(const v1::RunningRace& race);
  v1::CancelResponse cancel(const v1::Ticket& ticket);
  v1::PollTicketsResponse poll(const v1::PollTicketsRequest& request);

  /// The formats that somebody is waiting for.
  std::vector<v1::RaceFormat> queues();

  /// Those who wait for a format, and are not claimed.
  std::vector<WaitingParty> pool(const v1::RaceFormat& format);

  /// Empty if any of them has gone, or been claimed, since. It must be settled, or it will lapse. A
  /// ticket whose address has no room for `share` more of the region is dropped.
  std::optional<Claim> claim(const v1::RaceFormat& format, const Lineup& lineup, double share = 0);

  /// Gives the players their seats or, if there are none, puts them back in their places.
  void settle(const Claim& claim, const v1::CreateRaceResponse& seats);

 private:
  services::RedisReply run(std::string_view script, std::vector<std::string> arguments);

  services::Redis& redis_;
  TicketTiming timing_;
};

}  // namespace hairpin::matchmaking
