#pragma once

#include <hairpin/v1/race_instance.grpc.pb.h>

#include "services/race_instance/reporter.hpp"
#include "services/race_instance/simulation_thread.hpp"
#include "services/race_instance/track_cache.hpp"

namespace hairpin::race_instance {

struct InstanceSettings {
  std::string public_host;  ///< Empty: the host at which a player reached the gateway.
  int public_port = 0;      ///< 0: the port that the instance listens on.
  int capacity = 64;        ///< Races at once.
  std::string region = "main";
};

/// The calls of race_instance.proto.
class RaceInstanceService : public v1::RaceInstance::Service {
 public:
  RaceInstanceService(services::RpcGuard guard, InstanceSettings settings, TrackCache& tracks,
                      SimulationThread& simulation, Reporter& reporter);

  grpc::Status CreateRace(grpc::ServerContext* context, const v1::CreateRaceRequest* request,
                          v1::CreateRaceResponse* response) override;
  grpc::Status JoinRace(grpc::ServerContext* context, const v1::JoinRaceRequest* request,
                        v1::JoinRaceResponse* response) override;

  /// All but its address.
  v1::InstanceStatus status();

 private:
  v1::Seat seat_for(const std::string& race_id, const wire::Invitation& invitation,
                    const rules::RaceSettings& settings) const;
  RaceOrder prepare(const v1::CreateRaceRequest& request);
  v1::CreateRaceResponse create(const v1::CreateRaceRequest& request,
                                const grpc::ServerContext& context);

  services::RpcGuard guard_;
  InstanceSettings settings_;
  TrackCache& tracks_;
  SimulationThread& simulation_;
  Reporter& reporter_;
};

}  // namespace hairpin::race_instance
