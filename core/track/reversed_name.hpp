#pragma once

// A track that is driven the other way round is a track of its own, named after the original.

#include <string>
#include <string_view>

namespace hairpin::track {

inline constexpr std::string_view reversed_suffix = "-reversed";

inline std::string reversed_name(std::string_view name) {
  return std::string(name).append(reversed_suffix);
}

}  // namespace hairpin::track
