#pragma once

#include <chrono>
#include <optional>
#include <string>

#include "platform/descriptor.hpp"

namespace hairpin::platform {

/// Carries a child's output to this process, which reads it a line at a time.
class Pipe {
 public:
  /// Throws Error if the system has no descriptors left.
  Pipe();

  /// The end to give to the child.
  int writing_end() const { return writing_.get(); }
  /// Call this once the child has started. Until then, reading never reaches the end.
  void close_writing_end() { writing_ = Descriptor(); }

  /// Whether there is output to read or the output has ended, after waiting at most `limit`.
  bool is_readable(std::chrono::milliseconds limit = {}) const;

  /// Waits for the next whole line, and returns it without its newline. Returns nothing at the end
  /// of the output. Throws Error if reading fails.
  std::optional<std::string> read_line();

 private:
  Descriptor reading_;
  Descriptor writing_;
  std::string buffer_;
  std::size_t line_start_ = 0;  ///< Where the unread part of `buffer_` begins.
};

}  // namespace hairpin::platform
