#pragma once

#include "client/shell/local_server.hpp"
#include "client/shell/race_choice.hpp"
#include "client/shell/request_queue.hpp"

namespace hairpin::shell {

/// The server that the player is using, which may be one that they host, and what it offers.
class ServerChoice {
 public:
  /// Starts with the server in `preferences`. `choice` is told of the server's tracks.
  ServerChoice(bool offline, Preferences& preferences, RaceChoice& choice)
      : offline_(offline), preferences_(preferences), choice_(choice), url_(preferences.server) {}

  const std::string& url() const { return url_; }
  api::Gateway gateway() const { return api::Gateway(parse_server_url(url_)); }
  /// Whether the server answered when it was last asked. Empty until that is known.
  std::optional<bool> answers() const { return answers_; }
  /// The server's default region comes first.
  const std::vector<std::string>& regions() const { return regions_; }

  /// Changes to another server. Unless the player is hosting, the next launch starts with it too.
  void use(const std::string& url);
  /// Asks the server again for its tracks and regions, in the background.
  void refresh();

  /// Starts a server on this machine, and changes to it once it is up.
  void host();
  void stop_hosting();
  /// The address to give to friends. Empty unless the player is hosting.
  const std::string& hosted_url() const { return hosted_url_; }
  /// Starting and stopping the hosted server, which go on when the player leaves the screen.
  RequestQueue& hosting() { return hosting_; }

  /// Call once a frame.
  void update();

 private:
  bool offline_;
  Preferences& preferences_;
  RaceChoice& choice_;
  std::string url_;
  std::optional<bool> answers_;
  std::vector<std::string> regions_;
  Tasks refreshing_;
  RequestQueue hosting_;
  std::shared_ptr<LocalServer> hosted_;
  std::string hosted_url_;
};

}  // namespace hairpin::shell
