#pragma once

// Leagues as their drivers see them. Organisers use the server's web pages.

#include <ctime>

#include "client/api/gateway.hpp"

namespace hairpin::api {

struct LeagueRound {
  struct Race {
    std::string id;  ///< Empty if the race is private, and the player was not in it.
    std::string session;
  };

  std::string id;
  int number = 0;    ///< Its place in the calendar, from 1.
  std::string name;  ///< May be empty.
  std::string track;
  std::time_t starts_at = 0;
  int starts_in_seconds = 0;  ///< From when the server sent this.
  int opens_minutes = 0;      ///< Its room opens this long before the start.
  std::string state;          ///< "upcoming", "open", "running", "held" or "missed"
  bool open = false;          ///< Its room can be joined.
  bool counts = true;
  std::vector<std::string> sessions;  ///< Their kinds. Empty for a weekend that a steward hosted.
  std::vector<Race> races;            ///< The sessions that have a result.
};

struct League {
  std::string id;
  std::string name;
  std::string description;
  std::string organiser;
  bool open_entry = false;
  int members = 0;
  bool is_member = false;
  bool is_invited = false;
  bool is_organiser = false;  ///< An organiser cannot leave.
  std::string own_team;
  std::string own_class;
  std::optional<LeagueRound> next_round;
  std::vector<LeagueRound> rounds;  ///< Empty in a list of leagues.
};

struct LeagueStanding {
  int position = 0;
  std::string name;
  int points = 0;
  int wins = 0;
  std::string team = {};
  bool has_left = false;
};

struct LeagueTable {
  std::string title;
  bool of_teams = false;
  std::vector<LeagueStanding> rows;
};

/// The player's invitations, then their leagues, and then the other public ones.
std::vector<League> fetch_leagues(const Gateway& server, const std::string& token);
League fetch_league(const Gateway& server, const std::string& token, const std::string& id);
/// The overall table, then one for each class, and then the teams' if there are any.
std::vector<LeagueTable> fetch_standings(const Gateway& server, const std::string& id);

/// Joins, or accepts an invitation. With `wanted` false, it leaves or declines.
void set_membership(const Gateway& server, const std::string& token, const std::string& id,
                    bool wanted);
/// Puts the player in the round's room.
void join_round(const Gateway& server, const std::string& token, const std::string& round_id,
                bool as_spectator);

/// An empty `id` gives the page of all leagues, where one can be started.
std::string league_url(const Gateway& server, const std::string& id);

}  // namespace hairpin::api
