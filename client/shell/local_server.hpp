#pragma once

#include <string>

#include "platform/pipe.hpp"
#include "platform/process.hpp"

namespace hairpin::shell {

/// `hairpin up`, open to the local network, for as long as this and the thread that made it live.
class LocalServer {
 public:
  /// Throws Error if it cannot be started.
  LocalServer();

  /// What to give to friends.
  struct Report {
    std::string url;
    std::string key;  ///< Its fingerprint.
  };

  // Both block.
  /// Throws Error, in the server's own words, if it fails.
  Report await_report();
  void stop() { process_.stop(); }

 private:
  platform::Pipe output_;
  platform::Process process_;
};

}  // namespace hairpin::shell
