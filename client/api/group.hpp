#pragma once

// A party or a room, as the API gives it.

#include <optional>
#include <set>

#include "core/competition/weekend.hpp"
#include "core/race/settings.hpp"

namespace hairpin::api {

struct Member {
  std::string name;
  std::string car;
  std::uint32_t colour = 0;  ///< 0xRRGGBB
  bool host = false;
  bool ready = false;
  bool spectator = false;
  int vote = 0;                       ///< Their choice in the vote, from 1, or 0 for none.
  std::set<std::string> edited = {};  ///< See Room::edited.
};

struct Room {
  std::string name;
  bool listed = false;
  std::string track;
  std::string mode;
  int laps = 0;
  int grid = 0;
  bool ai = true;
  race::Options options = {};
  std::string event = {};
  std::vector<competition::SessionPlan> sessions = {{}};
  std::string car = {};        ///< If set, everybody drives it.
  std::string car_class = {};  ///< If set, everybody drives a car of it.
  bool reverse = false;
  std::vector<std::string> order = {};  ///< Members' names, for a grid that is set by hand.
  /// The keys of the settings that the player has just changed. Only those are sent: the server
  /// remembers what is asked for, and the rest may be only what the present track allows.
  std::set<std::string> edited = {};

  /// All but `sessions`.
  static void describe(auto& self, auto& field) {
    field("name", self.name);
    field("public", self.listed);
    field("track", self.track);
    field("mode", self.mode);
    field("event", self.event);
    field("laps", self.laps, 1, race::max_laps);
    field("grid", self.grid, 1, race::max_racers);
    field("ai", self.ai);
    field("car", self.car);
    field("class", self.car_class);
    field("reverse", self.reverse);
    field("order", self.order, race::max_racers);
    race::Options::describe(self.options, field);
  }
};

/// A weekend that is under way. Its sessions are the room's.
struct Weekend {
  int session = 0;                 ///< The index of the one that is running, or is next.
  std::vector<std::string> races;  ///< The ids of its races. Empty until it has been placed.
  double next_in_seconds = 0;      ///< Until it starts, from when the server sent this.
};

/// One row of a session's result.
struct Placing {
  std::string name;
  bool ai = false;
  std::string car;
  race::Status status = race::Status::finished;
  int best_lap_ms = 0;
  int total_ms = 0;
  int laps = 0;
  int score = 0;
};

/// The result of one race of a session. A session has several only if one grid was too small.
struct HeatResult {
  std::string race_id;
  race::SessionKind kind = race::SessionKind::race;
  std::string track;
  std::vector<Placing> placings;  ///< The winner first.
};

struct Points {
  std::string name;
  int points = 0;
};

/// The vote between two quick races.
struct Vote {
  struct Choice {
    std::string track;
    std::string title;
    std::string car_class;
    int laps = 0;
    int votes = 0;
  };

  std::vector<Choice> choices;
  double ends_in_seconds = 0;  ///< From when the server sent this.
};

struct Group {
  std::string code;
  std::vector<Member> members;
  std::optional<Room> room;  ///< A party has none.
  bool quick = false;        ///< It is a quick race's group, which has no host.
  std::optional<Weekend> weekend = {};
  std::optional<Vote> vote = {};
  std::vector<HeatResult> last_results = {};  ///< Of the latest session that gave any.
  std::vector<Points> standings = {};         ///< Of the latest weekend, if it has several races.
  std::string stopped_because = {};  ///< Why the latest weekend stopped before its end, if it did.
};

struct ChatLine {
  int number = 0;
  std::string from;
  std::string text;
};

Group read_group(const JsonView& json);
ChatLine read_chat_line(const JsonView& json);

/// Returns `after`, with its `edited` saying how it differs from `before`.
Room with_edits(const Room& before, Room after);
Member with_edits(const Member& before, Member after);

// Each returns the body of a request that asks for only the edited settings.
Json change_to(const Room& room);
Json change_to(const Member& member);

}  // namespace hairpin::api
