#include "platform/files.hpp"

#include <array>
#include <cerrno>
#include <cstdio>
#include <system_error>

#include <fcntl.h>
#include <unistd.h>

#include "core/base/digest.hpp"
#include "core/base/error.hpp"
#include "platform/descriptor.hpp"

namespace hairpin {
namespace {

bool write_all(const Descriptor& file, std::string_view contents) {
  while (file && !contents.empty()) {
    const ssize_t count = ::write(file.get(), contents.data(), contents.size());
    if (count < 0 && errno != EINTR) {
      return false;
    }
    contents.remove_prefix(count < 0 ? 0 : count);
  }
  return static_cast<bool>(file);
}

}  // namespace

std::string read_file(const std::filesystem::path& path, std::size_t limit) {
  const Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
  std::string contents;
  std::array<char, 65536> block{};
  while (file) {
    const ssize_t count = ::read(file.get(), block.data(), block.size());
    if (count == 0) {
      return contents;
    }
    if (count < 0 && errno != EINTR) {
      break;
    }
    contents.append(block.data(), count < 0 ? 0 : count);
    if (contents.size() > limit) {
      throw Error("{} is larger than the limit of {} MiB.", path.string(), limit / mebibyte);
    }
  }
  throw Error("Cannot read {}: {}.", path.string(), last_system_error());
}

void write_file(const std::filesystem::path& path, std::string_view contents, Readers readers) {
  std::error_code ignored;
  if (std::filesystem::is_other(path, ignored)) {
    if (!write_all(Descriptor(::open(path.c_str(), O_WRONLY | O_CLOEXEC)), contents)) {
      throw Error("Cannot write {}: {}.", path.string(), last_system_error());
    }
    return;
  }
  const auto target = std::filesystem::is_symlink(path, ignored)
                          ? std::filesystem::weakly_canonical(path, ignored)
                          : path;
  const auto scratch = scratch_name_beside(target);
  const Descriptor file(::open(scratch.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC,
                               readers == Readers::owner ? 0600 : 0666));
  if (!write_all(file, contents) || ::fsync(file.get()) != 0 ||
      ::rename(scratch.c_str(), target.c_str()) != 0) {
    const std::string cause = last_system_error();
    std::filesystem::remove(scratch, ignored);
    throw Error("Cannot write {}: {}.", path.string(), cause);
  }
}

void exchange_paths(const std::filesystem::path& first, const std::filesystem::path& second) {
  if (::renameat2(AT_FDCWD, first.c_str(), AT_FDCWD, second.c_str(), RENAME_EXCHANGE) != 0) {
    throw std::filesystem::filesystem_error("Cannot exchange", first, second,
                                            {errno, std::generic_category()});
  }
}

std::filesystem::path scratch_name_beside(const std::filesystem::path& path) {
  return path.parent_path() / (".hairpin-" + to_hex(secure_random(6)));
}

}  // namespace hairpin
