#pragma once

#include "services/matchmaking/instances.hpp"
#include "services/matchmaking/tickets.hpp"

namespace hairpin::matchmaking {

/// The races on all instances: finds them, passes calls on to whichever has one, and keeps each
/// player to one race. Calls throw Refusal as matchmaking.proto says. Safe to share between
/// threads.
class RunningRaces {
 public:
  RunningRaces(services::Redis& redis, Tickets& tickets, std::string cluster_secret)
      : redis_(redis), tickets_(tickets), cluster_secret_(std::move(cluster_secret)) {}

  v1::ListRacesResponse list(const v1::ListRacesRequest& request) const;
  v1::JoinRaceResponse join(const v1::JoinRaceRequest& request) const;
  void leave(const v1::LeaveRaceRequest& request) const;
  void end(const v1::EndRaceRequest& request) const;

  /// Gives a party a ticket, having taken its players out of any race that they are in.
  v1::EnqueueResponse enqueue_afresh(const v1::EnqueueRequest& party, double rating) const;

 private:
  std::vector<v1::RunningRace> all() const;
  /// Calls the instance that has a race, and frees the race's share of the region if that ends it.
  template <class Method, class Request>
  void forward(Method method, const Request& request) const;
  void give_up(const HeldSeat& seat) const;

  services::Redis& redis_;
  Tickets& tickets_;
  std::string cluster_secret_;
};

}  // namespace hairpin::matchmaking
