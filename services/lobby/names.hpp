#pragma once

#include <string>
#include <string_view>

namespace hairpin::lobby {

/// What two names share if they differ only in letter case, in the form of a character (composed or
/// not, full-width, a ligature), in characters that do not show, or in their spacing.
std::string name_key(std::string_view name);

/// `name` with " #number" at its end, shortened if need be to stay within the limit.
std::string numbered_name(std::string name, unsigned number);

}  // namespace hairpin::lobby
