#include "platform/file_lock.hpp"

#include <cerrno>

#include <fcntl.h>
#include <sys/file.h>

#include "core/base/error.hpp"

namespace hairpin::platform {

FileLock::FileLock(std::filesystem::path file) : path_(std::move(file)) {
  std::error_code fault;
  std::filesystem::create_directories(path_.parent_path(), fault);
  file_ = Descriptor(::open(path_.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600));
  if (!file_) {
    throw Error("Cannot lock {}: {}.", path_.string(),
                fault ? fault.message() : last_system_error());
  }
}

bool FileLock::try_lock() const {
  if (::flock(file_.get(), LOCK_EX | LOCK_NB) == 0) {
    return true;
  }
  if (errno != EWOULDBLOCK) {
    throw Error("Cannot lock {}: {}.", path_.string(), last_system_error());
  }
  return false;
}

}  // namespace hairpin::platform
