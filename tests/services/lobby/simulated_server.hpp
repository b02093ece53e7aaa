#pragma once

#include <map>

#include "services/common/race_options.hpp"
#include "services/common/refusal.hpp"
#include "services/lobby/conductor.hpp"
#include "services/lobby/group_rules.hpp"
#include "services/lobby/weekend_rules.hpp"
#include "services/matchmaking/formats.hpp"

namespace hairpin::test {

/// Matchmaking and its instances as the lobby sees them, in simulated time. Sessions are not
/// driven: each takes as long as it can, and its entrants finish in the order of `lap_ms`.
class SimulatedServer : public lobby::Backend {
 public:
  static constexpr std::int64_t connecting_ms = 2000;
  static constexpr std::int64_t countdown_ms = 3000;
  static constexpr double slowest_speed = 25;  // m/s

  struct Session {
    v1::CreateRaceRequest order;
    race::Session plan;
    std::int64_t green_at_ms = 0;
    std::int64_t ends_at_ms = 0;
    bool discarded = false;
  };

  SimulatedServer() {
    for (const auto& [name, metres] :
         {std::pair("long", 4400), {"short", 700}, {"middle", 3700}, {"endless", 70'000}}) {
      v1::TrackSummary& track = *tracks_.add_tracks();
      track.set_name(name);
      track.set_length_m(metres);
      track.set_closed(true);
      track.set_mode("circuit");
      track.set_grid_slots(32);
      v1::EventSummary& event = *track.add_events();
      event.set_name("race");
      event.set_mode("circuit");
      event.set_goal("time");
      event.set_grid(32);
    }
  }

  v1::RaceFormat complete_format(const v1::RaceFormat& format) override {
    return matchmaking::complete_format(format, track_of(format), {});
  }

  v1::ListTracksResponse list_tracks() override { return tracks_; }

  /// A player's id is a number, which is also their skill.
  std::vector<lobby::PlayerRatings> get_ratings(
      const std::string& /*mode*/, const std::vector<std::string>& player_ids) override {
    std::vector<lobby::PlayerRatings> ratings(player_ids.size());
    std::ranges::transform(player_ids, ratings.begin(), [&](const auto& id) {
      return lobby::PlayerRatings{std::stod(id), safety_of(std::stoi(id))};
    });
    return ratings;
  }

  std::vector<std::string> get_league_order(const std::string& /*league*/) override { return {}; }

  std::string start_session(const std::string& key, v1::CreateRaceRequest order) override {
    if (has_room && takes(key) && !sessions.contains(key)) {
      const race::Session plan = services::session_from_text(order.format().session_json());
      const std::int64_t wait_ms =
          someone_never_connects ? std::int64_t{1000} * order.field().wait_seconds() : 0;
      const std::int64_t green = now_ms + std::max(connecting_ms, wait_ms) + countdown_ms;
      const std::int64_t length = plan.seconds > 0
                                      ? std::int64_t{1000} * (plan.seconds + plan.overtime_seconds)
                                      : race_ms(order.format());
      sessions[key] = {std::move(order), plan, green, green + length};
    }
    return sessions.contains(key) ? key : "";
  }

  v1::SessionStatus find_session(const std::string& race_id) override {
    const Session& session = sessions.at(race_id);
    v1::SessionStatus status;
    status.set_running(now_ms < session.ends_at_ms);
    if (!status.running() && !session.discarded) {
      *status.mutable_outcome() = outcome_of(session.order);
    }
    return status;
  }

  void enter_session(const v1::EnterSessionRequest& request) override {
    Session& session = sessions.at(request.race_id());
    v1::Field& field = *session.order.mutable_field();
    if (now_ms >= session.green_at_ms + std::int64_t{1000} * session.plan.seconds) {
      throw services::Refusal(services::Reason::conflict, "Time is up.");
    }
    if (std::ranges::count(field.grid(), request.entrant()) == 0) {
      *session.order.add_players() = request.player();
      field.add_player_entrants(request.entrant());
      field.add_grid(request.entrant());
    }
  }

  void end_race(const std::string& race_id, bool discard) override {
    Session& session = sessions.at(race_id);
    session.ends_at_ms = std::min(session.ends_at_ms, now_ms);
    session.discarded = discard;
  }

  std::int64_t race_ms(const v1::RaceFormat& format) const {
    return static_cast<std::int64_t>(1000 * format.laps() * track_of(format).length_m() /
                                     slowest_speed);
  }

  std::int64_t now_ms = 1'000'000;
  bool has_room = true;
  bool someone_never_connects = false;  ///< Each session then waits for as long as it may.
  /// Whether the session with this key is placed when it is asked for. It may throw Refusal.
  std::function<bool(const std::string&)> takes = [](const std::string&) { return true; };
  std::function<double(int)> safety_of = [](int /*player*/) { return 50.0; };
  std::map<std::string, Session> sessions;  ///< A race's id is its key.
  /// By player id, which is empty for the AI. 0 is no time.
  std::function<int(const std::string&)> lap_ms = [](const std::string& id) {
    return id.empty() ? 99'000 : 90'000 - std::stoi(id);
  };

 private:
  const v1::TrackSummary& track_of(const v1::RaceFormat& format) const {
    const auto found =
        std::ranges::find(tracks_.tracks(), format.track().empty() ? "short" : format.track(),
                          &v1::TrackSummary::name);
    if (found == tracks_.tracks().end()) {
      throw services::Refusal(services::Reason::not_found, "There is no such track.");
    }
    return *found;
  }

  v1::SessionOutcome outcome_of(const v1::CreateRaceRequest& order) const {
    v1::SessionOutcome outcome;
    const auto& players = order.field().player_entrants();
    for (const std::uint32_t entrant : order.field().grid()) {
      v1::Placing& placing = *outcome.add_placings();
      const auto index = static_cast<int>(std::ranges::find(players, entrant) - players.begin());
      placing.set_entrant(entrant);
      placing.set_player_id(index < players.size() ? order.players(index).id() : "");
      placing.set_name(index < players.size() ? order.players(index).name() : "AI");
      placing.set_best_lap_ms(lap_ms(placing.player_id()));
      placing.set_status(placing.best_lap_ms() > 0 ? "finished" : "dnf");
    }
    std::stable_sort(outcome.mutable_placings()->begin(), outcome.mutable_placings()->end(),
                     [](const v1::Placing& a, const v1::Placing& b) {
                       return std::pair(a.best_lap_ms() == 0, a.best_lap_ms()) <
                              std::pair(b.best_lap_ms() == 0, b.best_lap_ms());
                     });
    return outcome;
  }

  v1::ListTracksResponse tracks_;
};

inline v1::Player numbered_player(int number) {
  v1::Player player;
  player.set_id(std::to_string(number));
  player.set_name("Player " + player.id());
  return player;
}

}  // namespace hairpin::test
