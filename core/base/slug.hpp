#pragma once

// Turns the names that people give things into names fit for URLs and files.

#include <string>
#include <string_view>

namespace hairpin {

inline constexpr int max_slug_characters = 40;

/// Gives the same result for two names that differ only in letter case, invisible characters or the
/// form of a character (NFKC case folding). The result is empty if `name` is not UTF-8.
std::string folded_name(std::string_view name);

/// The folded letters and digits of `name`, of any script, with one dash for each run of anything
/// else between them. It is cut to `longest` characters, and is empty if `name` has none. Different
/// names can have the same slug.
std::string slug_of(std::string_view name, int longest = max_slug_characters);

}  // namespace hairpin
