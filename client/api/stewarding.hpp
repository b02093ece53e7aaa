#pragma once

// A player's protests, and what the stewards have made of a race.

#include "client/api/gateway.hpp"

namespace hairpin::api {

/// What a steward decided. With no time added and no disqualification, it dismisses a protest.
struct Ruling {
  double added_seconds = 0;
  bool disqualifies = false;
  std::string reason;
  std::string steward;
};

struct Protest {
  std::string race_id;
  std::string track_title;
  std::string against;
  double at_seconds = 0;  ///< Since the green light.
  std::string reason;
  std::string made_at;           ///< RFC 3339
  std::optional<Ruling> ruling;  ///< Empty while the protest is open.
};

struct Decision {
  std::string against;
  Ruling ruling;
  bool is_undone = false;
};

/// A stored race, with the stewards' decisions applied.
struct DecidedRace {
  /// What goes with one of `result`'s placings.
  struct Conduct {
    int incident_points = 0;
    double added_seconds = 0;
  };

  std::string track_title;
  std::string event;
  std::string mode;
  bool has_replay = false;
  HeatResult result;
  std::vector<Conduct> conduct;
  std::vector<Decision> decisions;
};

DecidedRace fetch_decided_race(const Gateway& server, const std::string& race_id);

/// The slot that the player started from, if they may protest in this race. 0 is pole.
std::optional<int> fetch_protester_slot(const Gateway& server, const std::string& token,
                                        const std::string& race_id);
/// Protests against the racer who started from `slot`.
void make_protest(const Gateway& server, const std::string& token, const std::string& race_id,
                  int slot, double at_seconds, const std::string& reason);
/// The latest comes first.
std::vector<Protest> fetch_own_protests(const Gateway& server, const std::string& token);

}  // namespace hairpin::api
