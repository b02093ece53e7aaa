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
#include "platform/file_writer.hpp"

namespace hairpin {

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
  FileWriter file(path, readers);
  file.append(contents);
  file.commit();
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
