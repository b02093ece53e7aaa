#include "client/api/race_finder.hpp"

#include "core/base/text.hpp"

namespace hairpin::api {

std::optional<Match> await_match(const Gateway& gateway, const std::string& token,
                                 const RaceWish& wish, std::atomic<double>& estimate,
                                 const std::stop_token& stop) {
  QueueTicket ticket(gateway, token);
  ticket.join(wish);
  std::optional<Match> match;
  while (!match && !stop.stop_requested()) {
    match = ticket.poll(std::chrono::milliseconds(50));
    estimate = ticket.estimate().value_or(0);
  }
  return match;
}

std::optional<Match> rejoin_race(const Gateway& gateway, const std::string& token,
                                 const RaceWish& wish, const std::set<std::string>& left) {
  for (const RunningRace& race : gateway.running_races(token)) {
    const bool suits = !race::mode_named(wish.mode).against_the_clock || race.mode == wish.mode;
    auto match = race.own && suits && !left.contains(race.id) ? gateway.join_race(race.id, token)
                                                              : std::nullopt;
    // The list is a moment old, and the car may have finished since.
    if (match && !match->spectator) {
      return match;
    }
  }
  return std::nullopt;
}

Match watch_race(const Gateway& gateway, const std::string& token, const std::string& id,
                 const std::string& track) {
  std::vector<RunningRace> races =
      id.empty() ? gateway.running_races(token) : std::vector{RunningRace{id, {}}};
  // Joining a race of the player's own would put them back at the wheel.
  std::erase_if(races, [](const RunningRace& race) { return race.own; });
  std::stable_partition(races.begin(), races.end(),
                        [&](const RunningRace& race) { return race.track == track; });
  for (const RunningRace& race : races) {
    if (auto match = gateway.join_race(race.id, token)) {
      return *match;
    }
  }
  throw id.empty() ? Error("Nobody else is racing on this server just now.")
                   : Error("No race \"{}\" is running.", excerpt(id));
}

}  // namespace hairpin::api
