#pragma once

#include <string>

#include <sys/types.h>

#include "core/base/descriptor.hpp"

namespace hairpin::app {

/// `hairpin up`, open to the local network, for as long as this and the thread that made it live.
class LocalServer {
 public:
  /// Throws Error if it cannot be started.
  LocalServer();
  LocalServer(const LocalServer&) = delete;
  LocalServer& operator=(const LocalServer&) = delete;
  ~LocalServer() { stop(); }

  // Both block.
  /// The address to give to friends. Throws Error, in the server's own words, if it fails.
  std::string await_url() const;
  void stop();

 private:
  Descriptor output_;
  pid_t process_ = -1;
};

}  // namespace hairpin::app
