#include "client/netcode/online_race.hpp"

namespace hairpin::netcode {

OnlineRace::OnlineRace(std::shared_ptr<const track::Track> track, const api::Match& match,
                       const OnlineOptions& options)
    : RaceClient(
          std::move(track), match, [this](ByteView packet) { up_.send(packet, now_); },
          options.simulate),
      match_(match),
      socket_(match.instance),
      up_(options.faults, 2 * options.fault_seed),
      down_(options.faults, 2 * options.fault_seed + 1) {
  if (options.hurry && match.fast_clock) {
    hurry();
  }
}

double OnlineRace::update(double now, const Pilot& pilot) {
  now_ = now;
  look_for_race();
  while (socket_->receive(datagram_)) {
    down_.send(datagram_, now);
  }
  while (down_.receive(datagram_, now)) {
    receive(datagram_, now);
  }
  const double next = RaceClient::update(now, pilot);
  while (up_.receive(datagram_, now)) {
    socket_->send(datagram_);
  }
  return next;
}

void OnlineRace::look_for_race() {
  constexpr double asking_interval = 0.25;  // s
  if (!asking_.valid()) {
    if (out_of_touch() && !match_.token.empty() && now_ > asked_at_ + asking_interval) {
      asked_at_ = now_;
      asking_ = transport::BackgroundCall<api::Whereabouts>(
          [match = match_] { return api::Gateway(match.gateway).find_race(match); });
    }
    return;
  }
  if (asking_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) {
    return;
  }
  api::Whereabouts found;
  try {
    found = asking_.get();
  } catch (const api::Refused& refused) {
    if (refused.status() == 403 || refused.status() == 409) {  // Banned, or abandoned.
      throw;
    }
  } catch (const Error&) {
    // The gateway may be away too. It is asked again.
  }
  if (found.state == api::Whereabouts::State::moved) {
    match_ = found.match;
    socket_.emplace(match_.instance);
    move_to(match_, now_);
  } else if (found.state == api::Whereabouts::State::moving) {
    keep_waiting(now_);
  } else if (found.state == api::Whereabouts::State::over) {
    conclude();
  }
}

}  // namespace hairpin::netcode
