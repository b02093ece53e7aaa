#include "tools/stack/log_file.hpp"

#include <fstream>
#include <sstream>

#include <fcntl.h>

#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "platform/files.hpp"

namespace hairpin::stack {
namespace {

constexpr std::size_t largest_log = 16 * mebibyte;

/// Reads the last `length` bytes of a log, and whatever is appended meanwhile.
std::string end_of(const std::filesystem::path& log, std::size_t length) {
  std::ifstream file(log, std::ios::binary | std::ios::ate);
  file.seekg(std::max<std::streamoff>(
      static_cast<std::streamoff>(file.tellg()) - static_cast<std::streamoff>(length), 0));
  std::ostringstream text;
  text << file.rdbuf();
  return std::move(text).str();
}

}  // namespace

Descriptor open_log(const std::filesystem::path& log) {
  Descriptor file(::open(log.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0600));
  if (file) {
    return file;
  }
  warn(fmt::format("Cannot write {}: {}. Going on without it.", log.string(), last_system_error()));
  return Descriptor(::open("/dev/null", O_WRONLY | O_CLOEXEC));
}

void rotate_log(const std::filesystem::path& log) {
  std::error_code fault;
  if (const auto size = std::filesystem::file_size(log, fault); fault || size <= largest_log) {
    return;
  }
  const std::string kept = end_of(log, largest_log);
  std::filesystem::resize_file(log, 0, fault);  // Truncate first, to make room for the copy.
  if (fault) {
    return;
  }
  try {
    write_file(log.string() + ".old", kept, Readers::owner);
  } catch (const Error& error) {
    warn(error.what());
  }
}

std::string last_logged_line(const std::filesystem::path& log) {
  const std::string end = end_of(log, 4096);
  const std::string_view lines = trimmed(end);
  return std::string(lines.substr(lines.rfind('\n') + 1));
}

void warn(const std::string& line) {
  std::fputs((line + "\n").c_str(), stderr);
}

}  // namespace hairpin::stack
