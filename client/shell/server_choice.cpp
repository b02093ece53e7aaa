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
    hosting_.notice = error.what();
    return;
  }
  hosting_.ask([this, server = hosted_]() -> Tasks::Continuation {
    return [this, report = server->await_report()] {
      hosted_url_ = report.url;
      hosting_.notice = report.key.empty() ? "" : "Its key is " + report.key;
      // The host connects by loopback, so as to keep their account when the machine's address
      // changes.
      use(Address{"127.0.0.1", parse_server_url(report.url).port}.url());
    };
  });
}

void ServerChoice::stop_hosting() {
  hosted_url_.clear();
  use(preferences_.server);
  hosting_.ask([this, server = std::exchange(hosted_, nullptr)]() -> Tasks::Continuation {
    server->stop();
    return [this] { hosting_.notice = "The server has stopped. Its races and accounts are kept."; };
  });
}

void ServerChoice::update() {
  refreshing_.finish_one();
  hosting_.update();
}

}  // namespace hairpin::shell
