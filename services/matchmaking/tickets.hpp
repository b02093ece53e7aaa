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

/// The queues, in Redis. Each change is one script, so any number of matchmakers can share them.
class Tickets {
 public:
  explicit Tickets(services::Redis& redis, TicketTiming timing = {})
      : redis_(redis), timing_(timing) {}

  /// The format must be complete. The estimate is 0 if nobody has been seated from this queue
  /// lately. Throws Refusal if one of the party is being seated in another race.
  v1::EnqueueResponse enqueue(const v1::EnqueueRequest& party, double rating);
  v1::CancelResponse cancel(const v1::Ticket& ticket);
  v1::PollTicketsResponse poll(const v1::PollTicketsRequest& request);

  /// The formats that somebody is waiting for.
  std::vector<v1::RaceFormat> queues();

  /// Those who wait for a format, and are not claimed.
  std::vector<Waiting> pool(const v1::RaceFormat& format);

  /// Empty if any of them has gone, or been claimed, since. It must be settled, or it will lapse.
  std::optional<Claim> claim(const v1::RaceFormat& format, const Lineup& lineup);

  /// Gives the players their seats or, if there are none, puts them back in their places.
  void settle(const Claim& claim, const v1::CreateRaceResponse& seats);

 private:
  services::RedisReply run(std::string_view script, std::vector<std::string> arguments);

  services::Redis& redis_;
  TicketTiming timing_;
};

}  // namespace hairpin::matchmaking
