#pragma once

#include <filesystem>

#include "platform/descriptor.hpp"

namespace hairpin::platform {

/// A lock that keeps out other threads and other processes. It is released when this is destroyed.
class FileLock {
 public:
  /// Makes `file`, and its folder, if they do not exist. Throws Error.
  explicit FileLock(std::filesystem::path file);

  /// Returns false if someone else holds the lock. Does not block. Throws Error.
  bool try_lock() const;

 private:
  std::filesystem::path path_;
  Descriptor file_;
};

}  // namespace hairpin::platform
