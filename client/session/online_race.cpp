#include "client/session/online_race.hpp"

namespace hairpin::session {

OnlineRace::OnlineRace(std::shared_ptr<const track::Track> track, const Match& match,
                       const OnlineOptions& options)
    : RaceClient(
          std::move(track), match, [this](ByteView packet) { up_.send(packet, now_); },
          options.simulate),
      socket_(match.instance),
      up_(options.faults, 2 * options.fault_seed),
      down_(options.faults, 2 * options.fault_seed + 1) {}

double OnlineRace::update(double now, const Pilot& pilot) {
  now_ = now;
  while (socket_.receive(datagram_)) {
    down_.send(datagram_, now);
  }
  while (down_.receive(datagram_, now)) {
    receive(datagram_, now);
  }
  const double next = RaceClient::update(now, pilot);
  while (up_.receive(datagram_, now)) {
    socket_.send(datagram_);
  }
  return next;
}

}  // namespace hairpin::session
