#pragma once

#include <stdexcept>
#include <utility>

#include <fmt/core.h>

namespace hairpin {

/// A failure that is worth showing to a person: one line with the place, the cause and the way out.
class Error : public std::runtime_error {
 public:
  template <class... Args>
  explicit Error(fmt::format_string<Args...> format, Args&&... args)
      : std::runtime_error(fmt::format(format, std::forward<Args>(args)...)) {}
};

}  // namespace hairpin
