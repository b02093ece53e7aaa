#include "platform/memory_file.hpp"

#include <algorithm>

#include <sys/mman.h>
#include <unistd.h>

#include "core/base/error.hpp"

namespace hairpin::platform {

MemoryFile::MemoryFile(std::string_view contents) : file_(::memfd_create("hairpin", MFD_CLOEXEC)) {
  append(contents);
}

void MemoryFile::append(std::string_view contents) {
  const auto end = static_cast<off_t>(appended_);
  if (!file_ ||
      ::pwrite(file_.get(), contents.data(), contents.size(), end) != std::ssize(contents)) {
    throw Error("Cannot make a file in memory: {}.", last_system_error());
  }
  appended_ += contents.size();
}

std::string MemoryFile::contents() const {
  std::string bytes(std::max<off_t>(::lseek(file_.get(), 0, SEEK_END), 0), '\0');
  bytes.resize(std::max<ssize_t>(::pread(file_.get(), bytes.data(), bytes.size(), 0), 0));
  return bytes;
}

}  // namespace hairpin::platform
