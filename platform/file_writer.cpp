#include "platform/file_writer.hpp"

#include <cerrno>
#include <cstdio>

#include <fcntl.h>
#include <unistd.h>

#include "core/base/error.hpp"

namespace hairpin {

FileWriter::FileWriter(const std::filesystem::path& path, Readers readers) : path_(path) {
  std::error_code ignored;
  if (std::filesystem::is_other(path, ignored)) {
    file_ = Descriptor(::open(path.c_str(), O_WRONLY | O_CLOEXEC));
  } else {
    target_ = std::filesystem::is_symlink(path, ignored)
                  ? std::filesystem::weakly_canonical(path, ignored)
                  : path;
    scratch_ = scratch_name_beside(target_);
    file_ = Descriptor(::open(scratch_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC,
                              readers == Readers::owner ? 0600 : 0666));
  }
  require(static_cast<bool>(file_));
}

FileWriter::~FileWriter() {
  if (!scratch_.empty()) {
    std::error_code ignored;
    std::filesystem::remove(scratch_, ignored);
  }
}

void FileWriter::append(std::string_view contents) {
  while (!contents.empty()) {
    const ssize_t count = ::write(file_.get(), contents.data(), contents.size());
    require(count >= 0 || errno == EINTR);
    contents.remove_prefix(count < 0 ? 0 : count);
  }
}

void FileWriter::commit() {
  if (!scratch_.empty()) {
    require(::fsync(file_.get()) == 0 && ::rename(scratch_.c_str(), target_.c_str()) == 0);
    scratch_.clear();
  }
}

void FileWriter::require(bool succeeded) const {
  if (!succeeded) {
    throw Error("Cannot write {}: {}.", path_.string(), last_system_error());
  }
}

}  // namespace hairpin
