#include "client/app/server_desk.hpp"

#include "client/session/gateway.hpp"
#include "core/base/text.hpp"

namespace hairpin::app {

void ServerDesk::connect() {
  ask([this, typed = std::string(trimmed(address))]() -> Errands::Sequel {
    const session::Gateway server(parse_server_url(typed));
    server.check_compatible();
    return [this, url = server.address().url()] {
      address = url;
      usual_ = hosted_url_.empty() ? url : usual_;
      use_(url);
      notice = "Connected.";
    };
  });
}

void ServerDesk::host() {
  try {
    hosted_ = std::make_shared<LocalServer>();
  } catch (const Error& error) {
    notice = error.what();
    return;
  }
  ask([this, server = hosted_]() -> Errands::Sequel {
    return [this, url = server->await_url()] {
      hosted_url_ = url;
      // By loopback, so that the host keeps their account when the machine's address changes.
      address = Address{"127.0.0.1", parse_server_url(url).port}.url();
      use_(address);
    };
  });
}

void ServerDesk::stop_hosting() {
  hosted_url_.clear();
  address = usual_;
  use_(usual_);
  ask([this, server = std::exchange(hosted_, nullptr)]() -> Errands::Sequel {
    server->stop();
    return [this] { notice = "The server has stopped. Its races and accounts are kept."; };
  });
}

}  // namespace hairpin::app
