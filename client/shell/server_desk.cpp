#include "client/shell/server_desk.hpp"

#include "client/api/gateway.hpp"
#include "core/base/text.hpp"

namespace hairpin::shell {

void ServerDesk::connect() {
  ask([this, typed = std::string(trimmed(address))]() -> Tasks::Continuation {
    const Address server = parse_server_url(typed);
    try {
      api::Gateway(server).check_compatible();
    } catch (const transport::KeyChanged& change) {
      return [=, this] { offer_new_key(server, change); };
    }
    return [this, url = server.url(), key = transport::pinned_server_key(server)] {
      address = url;
      usual_ = hosted_url_.empty() ? url : usual_;
      use_(url);
      notice = key.empty() ? "Connected." : "Connected. Its key is " + key;
    };
  });
}

/// It takes a typed word, as SSH does, so that a press too many cannot accept an impostor.
void ServerDesk::offer_new_key(const Address& server, const transport::KeyChanged& change) {
  const auto trust = [this, server, key = change.offered()](const Form& filled) {
    if (lower_case(trimmed(filled.fields[0].value)) != "yes") {
      notice = "Type yes if the server's host has confirmed the new key.";
      return;
    }
    ask([=, this]() -> Tasks::Continuation {
      transport::pin_server_key(server, key);
      return [this] { connect(); };
    });
  };
  open({"The server's key has changed",
        fmt::format("Was {}\nNow {}", change.known(), change.offered()),
        {{"TYPE YES", 3}},
        {{"Trust the new key", trust}}});
  notice =
      "Its host may have set it up afresh, or someone may be posing as it. Ask the host for the "
      "key, and trust it only if it is the same.";
}

void ServerDesk::host() {
  try {
    hosted_ = std::make_shared<LocalServer>();
  } catch (const Error& error) {
    notice = error.what();
    return;
  }
  ask([this, server = hosted_]() -> Tasks::Continuation {
    return [this, report = server->await_report()] {
      hosted_url_ = report.url;
      notice = report.key.empty() ? "" : "Its key is " + report.key;
      // By loopback, so that the host keeps their account when the machine's address changes.
      address = Address{"127.0.0.1", parse_server_url(report.url).port}.url();
      use_(address);
    };
  });
}

void ServerDesk::stop_hosting() {
  hosted_url_.clear();
  address = usual_;
  use_(usual_);
  ask([this, server = std::exchange(hosted_, nullptr)]() -> Tasks::Continuation {
    server->stop();
    return [this] { notice = "The server has stopped. Its races and accounts are kept."; };
  });
}

}  // namespace hairpin::shell
