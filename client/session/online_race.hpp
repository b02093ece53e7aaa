#pragma once

#include "client/session/bad_network.hpp"
#include "client/session/gateway.hpp"
#include "client/session/race_client.hpp"
#include "client/session/udp_socket.hpp"
#include "transport/background_call.hpp"

namespace hairpin::session {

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
  OnlineRace(std::shared_ptr<const track::Track> track, const Match& match,
             const OnlineOptions& options = {});

  double update(double now, const Pilot& pilot) override;

 private:
  void look_for_race();

  Match match_;
  transport::BackgroundCall<Whereabouts> asking_;
  double asked_at_ = 0;
  std::optional<UdpSocket> socket_;
  BadNetwork up_;
  BadNetwork down_;
  double now_ = 0;
  Bytes datagram_;
};

}  // namespace hairpin::session
