#pragma once

#include <string>
#include <string_view>

namespace hairpin::lobby {

/// The key by which names are compared. Two names have the same key if they differ only in letter
/// case, spacing, invisible characters, or the form of a character (composed, full-width, a
/// ligature).
std::string name_key(std::string_view name);

/// `name` with " #number" at its end, shortened if need be to stay within the limit.
std::string numbered_name(std::string name, unsigned number);

}  // namespace hairpin::lobby
