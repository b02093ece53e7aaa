#pragma once

// What is on at a server, as `GET /now` gives it, and the calls about its schedule.

#include "client/api/gateway.hpp"
#include "client/api/queue_ticket.hpp"

namespace hairpin::api {

/// A public room, or the group of a quick race.
struct OpenGroup {
  std::string code;
  std::string name;
  std::string track;
  std::string session;  ///< A kind of session, or "vote". Empty if it is in neither.
  int players = 0;
  int grid = 0;
};

struct OpenQueue {
  RaceWish wish;  ///< Asking for this joins the queue.
  int players = 0;
};

struct LiveRace {
  std::string id;
  std::string track;
  std::string session;
  std::vector<std::string> players;
};

/// The next start of a race on the schedule.
struct ScheduledRace {
  std::string id;
  std::string name;
  std::string starts_at;      ///< RFC 3339
  int starts_in_seconds = 0;  ///< From when the server sent this.
  std::string repeat;         ///< "once", "daily" or "weekly"
  int reminder_minutes = 0;
  bool open = false;  ///< Its room can be joined.
  std::string track;
  std::string car_class;
  std::vector<std::string> sessions;  ///< Their kinds.
  int grid = 0;
  int sign_ups = 0;
  bool signed_up = false;
  bool is_league_round = false;  ///< Only a reminder can be of one.
};

struct Now {
  int online = 0;
  std::vector<std::string> players;  ///< On a very busy server, only some of those online.
  std::vector<OpenGroup> quick;
  std::vector<OpenGroup> rooms;
  std::vector<OpenQueue> queues;
  std::vector<LiveRace> races;
  std::vector<ScheduledRace> schedule;
  std::string message = {};  ///< The operator's message of the day.
};

std::vector<std::string> read_names(const JsonView& list);
ScheduledRace read_scheduled_race(const JsonView& json);

/// The token, which may be empty, tells which races the player has signed up for.
Now fetch_now(const Gateway& server, const std::string& token);
void set_sign_up(const Gateway& server, const std::string& token, const std::string& id,
                 bool wanted);
/// Puts the player in the race's room.
void join_scheduled_race(const Gateway& server, const std::string& token, const std::string& id);

}  // namespace hairpin::api
