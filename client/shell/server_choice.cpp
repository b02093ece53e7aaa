#include "client/shell/server_choice.hpp"

#include "transport/known_servers.hpp"

namespace hairpin::shell {

void ServerChoice::use(const std::string& url) {
  url_ = url;
  if (hosted_url_.empty()) {
    preferences_.server = url;
  }
  refresh();
}

void ServerChoice::connect(const std::string& typed) {
  new_key_.reset();
  changes_.ask([this, typed]() -> Tasks::Continuation {
    const Address address = parse_server_url(typed);
    try {
      api::Gateway(address).check_compatible();
    } catch (const transport::KeyChanged& change) {
      return [this, key = NewKey{address, change.known(), change.offered()}] { new_key_ = key; };
    }
    return [this, url = address.url(), key = transport::pinned_server_key(address)] {
      use(url);
      changes_.notice = key.empty() ? "Connected." : "Connected. Its key is " + key;
    };
  });
}

void ServerChoice::trust(const NewKey& key) {
  changes_.ask([this, key]() -> Tasks::Continuation {
    transport::pin_server_key(key.server, key.offered);
    return [this, url = key.server.url()] { connect(url); };
  });
}

void ServerChoice::refresh() {
  if (offline_) {
    answers_ = false;
    return;
  }
  refreshing_.abandon();
  refreshing_.start([this, url = url_](const auto&) -> Tasks::Continuation {
    // Neither failure is reported here: a player who goes online is told the cause then.
    try {
      const api::Gateway server(parse_server_url(url));
      return [this, tracks = server.tracks(), regions = server.regions()] {
        answers_ = true;
        regions_ = regions;
        choice_.add_server_tracks(tracks);
      };
    } catch (const transport::KeyChanged&) {
      return [this] { answers_ = true; };
    } catch (const Error&) {
      return [this] { answers_ = false; };
    }
  });
}

void ServerChoice::host() {
  try {
    hosted_ = std::make_shared<LocalServer>();
  } catch (const Error& error) {
    changes_.notice = error.what();
    return;
  }
  changes_.ask([this, server = hosted_]() -> Tasks::Continuation {
    return [this, report = server->await_report()] {
      hosted_url_ = report.url;
      changes_.notice = report.key.empty() ? "" : "Its key is " + report.key;
      // The host connects by loopback, so as to keep their account when the machine's address
      // changes.
      use(Address{"127.0.0.1", parse_server_url(report.url).port}.url());
    };
  });
}

void ServerChoice::stop_hosting() {
  hosted_url_.clear();
  use(preferences_.server);
  changes_.ask([this, server = std::exchange(hosted_, nullptr)]() -> Tasks::Continuation {
    server->stop();
    return [this] { changes_.notice = "The server has stopped. Its races and accounts are kept."; };
  });
}

void ServerChoice::update() {
  refreshing_.finish_one();
  changes_.update();
}

}  // namespace hairpin::shell
