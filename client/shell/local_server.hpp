#pragma once

#include <string>

#include "platform/pipe.hpp"
#include "platform/process.hpp"

namespace hairpin::shell {

/// Runs `hairpin up`, open to the local network. The server stops when this object is destroyed, or
/// when the thread that made it ends.
class LocalServer {
 public:
  /// Throws Error if it cannot be started.
  LocalServer();

  /// What to give to friends.
  struct Report {
    std::string url;
    std::string key;  ///< The fingerprint of the server's key.
  };

  /// Blocks until the server is up. Throws Error, in the server's own words, if it fails.
  Report await_report();
  /// Blocks until the server has stopped.
  void stop() { process_.stop(); }

 private:
  platform::Pipe output_;
  platform::Process process_;
};

}  // namespace hairpin::shell
