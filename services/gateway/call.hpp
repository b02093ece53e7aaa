#pragma once

// What the routes are made of. web/openapi.yaml describes each, and a test holds the two together.

#include <functional>
#include <optional>

#include "services/gateway/backends.hpp"
#include "services/gateway/limits.hpp"

namespace hairpin::gateway {

/// A request that has been let through to its route.
struct Call {
  const Backends& backends;
  Limits& limits;
  const services::HttpRequest& request;
  std::map<std::string, std::string> path;  ///< What stood at each {name} of the route's path.
  v1::AuthenticateResponse caller;          ///< Empty unless a player's token came with it.

  const std::string& player_id() const { return caller.player().id(); }

  /// Gives the body, which must be a JSON object or nothing, to `read`. Any Error is the caller's.
  void read_body(const std::function<void(const JsonView&)>& read) const;

  /// The parameter "limit". Anything but a number goes on as 0, which is refused with the range.
  int limit() const;
};

enum class Access {
  anyone,
  anyone_or_player,  ///< A good token may show more. Any other is taken for none.
  player,
  server_operator,
};

/// Each kind of work has its own workers, so that none can starve another.
enum class Workload {
  ordinary,
  heavy_read,
  track_download,  ///< Apart from other reads, since a race waits for it.
  password,
  upload,
};

struct Route {
  std::string_view method;
  std::string_view path;
  Access access;
  std::function<services::HttpResponse(const Call&)> handler;
  int cost = 1;             ///< Against the rate limits.
  bool takes_file = false;  ///< Its body may be as large as a track.
  /// If not given, it follows from `cost` and `takes_file`.
  std::optional<Workload> workload = {};
  bool open_to_banned = false;
};

/// For a route that sends or decodes a whole file.
inline constexpr int file_cost = 10;
inline constexpr std::chrono::seconds file_deadline{30};

std::vector<Route> account_routes();
std::vector<Route> leaderboard_routes();
std::vector<Route> group_routes();
std::vector<Route> race_routes();
std::vector<Route> result_routes();
std::vector<Route> track_routes();

/// Reads the web pages' files. Throws Error if they are missing. `tls_key` gives the
/// fingerprint of the server's key.
std::vector<Route> site_routes(const std::function<std::string()>& tls_key);

/// Throws Error if the object has any other key, which is most likely misspelt.
void allow_only(const JsonView& object, std::initializer_list<std::string_view> keys);

/// Empty if absent. Throws Error unless it is text that is safe to store.
std::string optional_line(const JsonView& object, std::string_view key);

services::HttpResponse download(std::string contents, const std::string& type,
                                const std::string& file_name);

}  // namespace hairpin::gateway
