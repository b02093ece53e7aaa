#pragma once

#include <chrono>
#include <optional>
#include <vector>

#include <hairpin/v1/matchmaking.pb.h>

#include "services/common/redis.hpp"

namespace hairpin::matchmaking {

struct QueueTiming {
  /// How long the first player in a queue waits for others before AI fills the grid.
  std::chrono::milliseconds gather{1200};
  /// How long a claim lasts if its matchmaker dies.
  std::chrono::milliseconds claim{6000};
  /// How long a ticket lasts if nobody polls it.
  std::chrono::milliseconds lease{10'000};
};

/// The queues, in Redis. Each change is one script, so any number of matchmakers can share them.
class Tickets {
 public:
  Tickets(services::Redis& redis, QueueTiming timing) : redis_(redis), timing_(timing) {}

  v1::Ticket enqueue(const v1::Player& player, const v1::RaceFormat& format);
  void cancel(const v1::Ticket& ticket);
  v1::PollTicketsResponse poll(const v1::PollTicketsRequest& request);

  /// The formats that somebody is waiting for.
  std::vector<v1::RaceFormat> queues();

  /// The next race of a format, if one is due. It must be settled, or its claim will lapse.
  std::optional<v1::CreateRaceRequest> claim(const v1::RaceFormat& format);

  /// Gives the players their seats or, if there are none, puts them back in their places.
  void settle(const v1::CreateRaceRequest& race, const v1::CreateRaceResponse& seats);

 private:
  services::Redis& redis_;
  QueueTiming timing_;
};

}  // namespace hairpin::matchmaking
