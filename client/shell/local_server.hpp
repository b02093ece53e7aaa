#pragma once

#include <string>

#include <sys/types.h>

#include "core/base/descriptor.hpp"

namespace hairpin::shell {

/// `hairpin up`, open to the local network, for as long as this and the thread that made it live.
class LocalServer {
 public:
  /// Throws Error if it cannot be started.
  LocalServer();
  LocalServer(const LocalServer&) = delete;
  LocalServer& operator=(const LocalServer&) = delete;
  ~LocalServer() { stop(); }

  /// What to give to friends.
  struct Report {
    std::string url;
    std::string key;  ///< Its fingerprint.
  };

  // Both block.
  /// Throws Error, in the server's own words, if it fails.
  Report await_report() const;
  void stop();

 private:
  Descriptor output_;
  pid_t process_ = -1;
};

}  // namespace hairpin::shell
