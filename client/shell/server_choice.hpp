#pragma once

#include "client/shell/local_server.hpp"
#include "client/shell/race_choice.hpp"
#include "client/shell/request_queue.hpp"

namespace hairpin::shell {

/// A key that a server has offered in place of the one that was known.
struct NewKey {
  Address server;
  std::string known;
  std::string offered;
};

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
  /// Changes to the server at a typed address, once it has proved to be one for this game.
  void connect(const std::string& typed);
  /// What stopped the last `connect`, if the server's key had changed. It is given only once.
  std::optional<NewKey> take_new_key() { return std::exchange(new_key_, std::nullopt); }
  /// Pins the key, and connects again.
  void trust(const NewKey& key);
  /// Asks the server again for its tracks and regions, in the background.
  void refresh();

  /// Starts a server on this machine, and changes to it once it is up.
  void host();
  void stop_hosting();
  /// The address to give to friends. Empty unless the player is hosting.
  const std::string& hosted_url() const { return hosted_url_; }
  /// Connecting, and starting and stopping the hosted server. They go on whatever screen is open.
  RequestQueue& changes() { return changes_; }

  /// Call once a frame.
  void update();

 private:
  bool offline_;
  Preferences& preferences_;
  RaceChoice& choice_;
  std::string url_;
  std::optional<bool> answers_;
  std::vector<std::string> regions_;
  std::optional<NewKey> new_key_;
  Tasks refreshing_;
  RequestQueue changes_;
  std::shared_ptr<LocalServer> hosted_;
  std::string hosted_url_;
};

}  // namespace hairpin::shell
