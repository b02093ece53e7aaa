#pragma once

#include "client/shell/local_server.hpp"
#include "client/shell/request_queue.hpp"
#include "transport/known_servers.hpp"

namespace hairpin::shell {

/// Which server the player uses, which may be one that they host.
class ServerDesk : public RequestQueue {
 public:
  /// `use` is called with a server's URL once that has answered.
  ServerDesk(std::string present, std::function<void(const std::string&)> use)
      : address(present), usual_(std::move(present)), use_(std::move(use)) {}

  /// If the server's key has changed, it opens a form that asks whether to trust the new one.
  void connect();
  void host();
  void stop_hosting();

  /// Empty unless the player is hosting.
  const std::string& hosted_url() const { return hosted_url_; }
  /// The last that was not hosted here, which is the one to come back to at the next launch.
  const std::string& usual() const { return usual_; }

  std::string address;  ///< As it is being typed.

 private:
  void offer_new_key(const Address& server, const transport::KeyChanged& change);

  std::string usual_;
  std::function<void(const std::string&)> use_;
  std::shared_ptr<LocalServer> hosted_;
  std::string hosted_url_;
};

}  // namespace hairpin::shell
