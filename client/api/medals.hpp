#pragma once

// A server's medals and its daily track. Calls block and throw, as Gateway's do.

#include "client/api/gateway.hpp"
#include "core/competition/medal.hpp"

namespace hairpin::api {

/// An event that has medals, and the car that they are for.
struct TimedEvent {
  std::string track;
  std::string event;
  std::string car;
  std::string mode;   ///< That of its time trial.
  std::string title;  ///< The track's, with the event's if the track has several.
};

struct Medals {
  TimedEvent event;
  std::optional<competition::MedalTimes> times;  ///< Empty if the AI has set none.
};

struct Daily {
  std::string date;
  Medals medals;
  std::vector<LeaderboardRow> rows;  ///< The top, and then the player's own if it is lower.
  int players = 0;
  int own_ms = 0;  ///< 0 if the player has no time.
};

struct PastDaily {
  std::string date;
  std::string title;
  std::string winner;  ///< Empty if nobody set a time.
  double best_seconds = 0;
};

struct DailyArchive {
  std::vector<PastDaily> days;  ///< The newest first.
  std::string next;             ///< The cursor of earlier days. Empty if there are none.
};

struct EventProgress {
  Medals medals;
  int best_ms = 0;  ///< 0 if the player has no time.
};

struct MedalProgress {
  competition::ByMedal<int> counts;  ///< Each event counts once, for its best medal.
  std::vector<EventProgress> events;
  int streak = 0;  ///< Days in a row on the daily track.
  int longest_streak = 0;
  bool pending = false;  ///< Some medals are still being driven, so there may be more.
};

/// Waits for as long as the server's AI is still driving them.
Medals await_medals(const Gateway& server, const std::string& track, const std::string& event,
                    const std::string& car);

/// A replay file with only that medal's lap.
std::string medal_ghost_file(const Gateway& server, const TimedEvent& event,
                             competition::Medal medal);

/// An empty date means today. The token may be empty.
Daily read_daily(const Gateway& server, const std::string& date, const std::string& token);
DailyArchive read_daily_archive(const Gateway& server, const std::string& cursor);

MedalProgress read_medal_progress(const Gateway& server, const std::string& name);

}  // namespace hairpin::api
