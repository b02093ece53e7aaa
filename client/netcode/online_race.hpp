#pragma once

#include "client/api/gateway.hpp"
#include "client/netcode/bad_network.hpp"
#include "client/netcode/race_client.hpp"
#include "client/netcode/udp_socket.hpp"
#include "transport/background_call.hpp"

namespace hairpin::netcode {

struct OnlineOptions {
  NetworkFaults faults;  ///< Added to whatever the real network does.
  std::uint64_t fault_seed = 0;
  bool simulate = true;  ///< See Prediction.
  bool hurry = false;    ///< If the server has a fast clock.
};

/// A RaceClient on a real socket. When the race falls silent it asks the gateway, and follows the
/// race if that has moved.
class OnlineRace : public RaceClient {
 public:
  OnlineRace(std::shared_ptr<const track::Track> track, const api::Match& match,
             const OnlineOptions& options = {});

  double update(double now, const Pilot& pilot) override;

 private:
  void look_for_race();

  api::Match match_;
  transport::BackgroundCall<api::Whereabouts> asking_;
  double asked_at_ = 0;
  std::optional<UdpSocket> socket_;
  BadNetwork up_;
  BadNetwork down_;
  double now_ = 0;
  Bytes datagram_;
};

}  // namespace hairpin::netcode
