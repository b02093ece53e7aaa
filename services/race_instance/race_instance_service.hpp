#pragma once

#include <hairpin/v1/race_instance.grpc.pb.h>

#include "services/race_instance/keeper.hpp"
#include "services/race_instance/simulation_thread.hpp"
#include "services/race_instance/track_cache.hpp"

namespace hairpin::race_instance {

/// The calls of race_instance.proto. It takes no race until it is opened.
class RaceInstanceService : public v1::RaceInstance::Service {
 public:
  RaceInstanceService(services::RpcGuard guard, int capacity, TrackCache& tracks,
                      SimulationThread& simulation, Keeper& keeper)
      : guard_(std::move(guard)),
        capacity_(capacity),
        tracks_(tracks),
        simulation_(simulation),
        keeper_(keeper) {}

  /// With the address that players send to. An empty host means that of the gateway.
  void open(const Address& public_address);

  /// For good. Its races run on.
  void close() { closed_ = true; }

  bool takes_races() const { return opened_ && !closed_; }

  /// Its races and its room for more.
  v1::InstanceStatus status();

 private:
  HAIRPIN_RPC(CreateRace);
  HAIRPIN_RPC(ResumeRace);
  HAIRPIN_RPC(JoinRace);

  std::vector<wire::Invitation> host(const v1::CreateRaceRequest& request, RaceOrder order,
                                     std::int64_t epoch);
  v1::Seat seat_for(const std::string& race_id, const wire::Invitation& invitation,
                    const rules::RaceSettings& settings) const;

  services::RpcGuard guard_;
  int capacity_;
  TrackCache& tracks_;
  SimulationThread& simulation_;
  Keeper& keeper_;
  Address public_address_;  ///< Set once, before `opened_`.
  std::atomic<bool> opened_ = false;
  std::atomic<bool> closed_ = false;
};

}  // namespace hairpin::race_instance
