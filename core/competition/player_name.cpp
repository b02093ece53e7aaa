#include "core/competition/player_name.hpp"

#include "core/base/error.hpp"
#include "core/base/text.hpp"

namespace hairpin::competition {

std::string checked_name(std::string_view name) {
  name = trimmed(name);
  if (!is_printable(name)) {
    throw Error("A name cannot hold control characters.");
  }
  if (const int length = count_characters(name); length < 1 || length > max_name_characters) {
    throw Error("A name has 1 to {} characters, and this one has {}.", max_name_characters, length);
  }
  return std::string(name);
}

}  // namespace hairpin::competition
