#pragma once

// The types and helpers that routes are written with. web/openapi.yaml describes each route, and a
// test checks that the two agree.

#include <functional>
#include <optional>

#include "services/gateway/backends.hpp"
#include "services/gateway/limits.hpp"

namespace hairpin::gateway {

/// What a caller may do to the server. Each role may do all that those before it may.
enum class Role { none, moderator, server_operator };

/// Anything but "moderator" and "operator" is no role.
Role role_named(std::string_view name);

/// A request that has passed the rate limits and its route's access check.
struct Call {
  const Backends& backends;
  Limits& limits;
  const services::HttpRequest& request;
  std::map<std::string, std::string> path;  ///< The value of each {name} in the route's path.
  v1::AuthenticateResponse caller;          ///< Empty unless the request had a player's token.
  /// The operator's token has a role, but no player. On a route that is only for players nobody has
  /// one, so that what staff do as players stays out of the audit log.
  Role role = Role::none;

  const std::string& player_id() const { return caller.player().id(); }

  /// Parses the body, which must be a JSON object or empty, and passes it to `read`. Any Error is
  /// reported as the caller's mistake.
  void read_body(const std::function<void(const JsonView&)>& read) const;

  /// Reads the parameter "limit". A value that is not a number becomes 0, which the leaderboard
  /// refuses with the allowed range.
  int limit() const;

  /// The same, but throws Refusal unless it is from 1 to 200.
  int checked_limit() const;
};

enum class Access {
  anyone,
  anyone_or_player,  ///< A valid token may show more. An invalid one is ignored.
  player,
  server_operator,
  player_or_operator,  ///< Takes the operator's token too. The route decides who may do what.
  moderator,
};

/// Each kind of work has its own workers, so that none can starve another.
enum class Workload {
  ordinary,
  heavy_read,
  track_download,  ///< Separate from other reads, since a race waits for it.
  password,
  upload,
  announcement,  ///< It waits for another server, which may be slow on purpose.
};

struct Route {
  std::string_view method;
  std::string_view path;
  Access access;
  std::function<services::HttpResponse(const Call&)> handler;
  int cost = 1;             ///< How many requests it counts as in the rate limits.
  bool takes_file = false;  ///< Its body may be as large as a track.
  /// If not given, it follows from `cost` and `takes_file`.
  std::optional<Workload> workload = {};
  bool open_to_banned = false;
  /// Set for a route that signs in. It is the audit log's outcome for a wrong password or code.
  std::string_view wrong_secret = {};
  bool acts_on_name_in_body = false;  ///< The audit log then files the act under that player.
};

/// The cost of a route that sends or decodes a whole file.
inline constexpr int file_cost = 10;
inline constexpr std::chrono::seconds file_deadline{30};
/// Longer than the lobby waits for matchmaking, so that the lobby's own answer gets through.
inline constexpr std::chrono::seconds expulsion_deadline{12};

std::vector<Route> account_routes();
std::vector<Route> staff_routes();
std::vector<Route> operator_routes();
std::vector<Route> leaderboard_routes();
std::vector<Route> group_routes();
std::vector<Route> friend_routes();
std::vector<Route> now_routes();
std::vector<Route> schedule_routes();
std::vector<Route> daily_routes();
std::vector<Route> medal_routes();
std::vector<Route> league_routes();
std::vector<Route> race_routes();
std::vector<Route> result_routes();
std::vector<Route> stewarding_routes();
std::vector<Route> track_routes();
std::vector<Route> webhook_routes();

/// Reads the web pages' files. Throws Error if they are missing. `tls_key` gives the
/// fingerprint of the server's key.
std::vector<Route> site_routes(const std::function<std::string()>& tls_key);

/// Throws Error if the object has any other key, which is most likely misspelt.
void allow_only(const JsonView& object, const std::vector<std::string_view>& keys);

/// Reads an optional string, which is empty if absent. Throws Error if it holds control characters.
std::string optional_line(const JsonView& object, std::string_view key);

services::HttpResponse download(std::string contents, const std::string& type,
                                const std::string& file_name);

}  // namespace hairpin::gateway
