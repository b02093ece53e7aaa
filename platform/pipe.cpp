#include "platform/pipe.hpp"

#include <array>
#include <cerrno>

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include "core/base/error.hpp"

namespace hairpin::platform {

Pipe::Pipe() {
  std::array<int, 2> ends{};
  if (::pipe2(ends.data(), O_CLOEXEC) != 0) {
    throw Error("Cannot open a pipe: {}.", last_system_error());
  }
  reading_ = Descriptor(ends[0]);
  writing_ = Descriptor(ends[1]);
}

bool Pipe::is_readable(std::chrono::milliseconds limit) const {
  pollfd request{reading_.get(), POLLIN, 0};
  return line_start_ < buffer_.size() || ::poll(&request, 1, static_cast<int>(limit.count())) > 0;
}

std::optional<std::string> Pipe::read_line() {
  std::size_t newline = buffer_.find('\n', line_start_);
  while (newline == std::string::npos) {
    buffer_.erase(0, std::exchange(line_start_, 0));
    std::array<char, 65536> block{};
    const ssize_t count = ::read(reading_.get(), block.data(), block.size());
    if (count == 0) {
      return std::nullopt;
    }
    if (count < 0 && errno != EINTR) {
      throw Error("Cannot read from a pipe: {}.", last_system_error());
    }
    const std::size_t searched = buffer_.size();
    buffer_.append(block.data(), count < 0 ? 0 : count);
    newline = buffer_.find('\n', searched);
  }
  const std::size_t start = std::exchange(line_start_, newline + 1);
  return buffer_.substr(start, newline - start);
}

}  // namespace hairpin::platform
