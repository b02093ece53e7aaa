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
  void enter(const v1::EnterSessionRequest& request) const;
  void leave(const v1::LeaveRaceRequest& request) const;
  void end(const v1::EndRaceRequest& request) const;

  /// Takes a party's players out of any race that they are in, and gives the party a ticket.
  v1::EnqueueResponse enqueue_afresh(const v1::EnqueueRequest& party, double rating) const;

  /// Takes a party's players out of their races, or throws as `enqueue_afresh` would.
  void prepare_weekend(const v1::EnqueueRequest& party) const;

  /// Takes a player out of every race on `instances` that they have a seat in, but `kept_race_id`.
  void give_up_seats(const std::string& player_id, const std::string& kept_race_id,
                     const std::vector<v1::InstanceStatus>& instances) const;

 private:
  std::vector<v1::RunningRace> all() const;
  /// Sends a request to the instance that runs its race. If that ends the race, its share of the
  /// region is freed at once.
  template <class Method, class Request>
  void forward(Method method, const Request& request) const;
  void give_up(const HeldSeat& seat) const;

  services::Redis& redis_;
  Tickets& tickets_;
  std::string cluster_secret_;
};

}  // namespace hairpin::matchmaking
