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
  /// The seats that the party's earlier tickets were given. Empty if the request was a repeat.
  std::vector<HeldSeat> earlier_seats;
};

/// When a party repeats a request, this is the race that its existing ticket is in.
struct RepeatedRace {
  std::string id;       ///< Empty if there is no such ticket, or it is still waiting.
  bool seated = false;  ///< If false, the race is still being created.
};

/// The queues, in Redis. Each change is one script, so any number of matchmakers can share them.
class Tickets {
 public:
  explicit Tickets(services::Redis& redis, TicketTiming timing = {})
      : redis_(redis), timing_(timing) {}

  /// Gives a party a ticket. Its format must be complete. The estimate is 0 if nobody has been
  /// seated from this queue lately. `share` is from `share_of_region`. A ticket that was seated in
  /// `left_race` is not given again. Throws Refusal if one of the party is being seated in another
  /// race, or its address holds all of the region that it may.
  Enqueued enqueue(const v1::EnqueueRequest& party, double rating, double share = 0,
                   const std::string& left_race = {});
  RepeatedRace repeated_race(const v1::EnqueueRequest& party);
  /// Throws Refusal as `enqueue` would for `share`, once the races in `ending` have ended.
  void check_share(const v1::EnqueueRequest& party, double share, std::vector<std::string> ending);
  /// Stops counting an ended race against its addresses, without waiting for its lease to expire.
  void release_share(const v1::RunningRace& race);
  v1::CancelResponse cancel(const v1::Ticket& ticket);
  v1::PollTicketsResponse poll(const v1::PollTicketsRequest& request);

  /// The formats that somebody is waiting for.
  std::vector<v1::RaceFormat> queues();

  /// The unclaimed parties that are waiting for a format.
  std::vector<WaitingParty> pool(const v1::RaceFormat& format);

  /// Claims the lineup's tickets for one race. Returns nothing if any of them has gone or been
  /// claimed since the pool was read. The claim expires unless `settle` is called. A ticket is
  /// dropped if its address has no room for `share` more of the region.
  std::optional<Claim> claim(const v1::RaceFormat& format, const Lineup& lineup, double share = 0);

  /// Gives the players their seats or, if there are none, puts them back in their places.
  void settle(const Claim& claim, const v1::CreateRaceResponse& seats);

 private:
  services::RedisReply run(std::string_view script, std::vector<std::string> arguments);

  services::Redis& redis_;
  TicketTiming timing_;
};

}  // namespace hairpin::matchmaking
