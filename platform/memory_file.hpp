#pragma once

#include <string>
#include <string_view>

#include "platform/descriptor.hpp"

namespace hairpin::platform {

/// A file with no name that lives only in memory. It carries a child's whole input or output, and
/// unlike a pipe it never makes either side wait for the other.
class MemoryFile {
 public:
  /// Throws Error.
  explicit MemoryFile(std::string_view contents = {});

  /// Throws Error.
  void append(std::string_view contents);

  /// The descriptor to give to the child.
  int descriptor() const { return file_.get(); }
  std::string contents() const;

 private:
  Descriptor file_;
  std::size_t appended_ = 0;
};

}  // namespace hairpin::platform
