#pragma once

// A party or a room, as the API gives it.

#include <optional>
#include <set>

#include "core/race/settings.hpp"

namespace hairpin::api {

struct Member {
  std::string name;
  std::string car;
  std::uint32_t colour = 0;  ///< 0xRRGGBB
  bool host = false;
  bool ready = false;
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
  /// The keys of the settings that the player has just changed. Only those are sent: the server
  /// remembers what is asked for, and the rest may be only what the present track allows.
  std::set<std::string> edited = {};

  static void describe(auto& self, auto& field) {
    field("name", self.name);
    field("public", self.listed);
    field("track", self.track);
    field("mode", self.mode);
    field("event", self.event);
    field("laps", self.laps, 1, race::max_laps);
    field("grid", self.grid, 1, race::max_racers);
    field("ai", self.ai);
    race::Options::describe(self.options, field);
  }
};

struct Group {
  std::string code;
  std::vector<Member> members;
  std::optional<Room> room;  ///< A party has none.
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
