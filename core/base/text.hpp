#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace hairpin {

/// Returns a file's text as UTF-8 with "\n" line ends. The file may be UTF-8, with or without a
/// byte-order mark, UTF-16 with one, or Latin-1. Throws Error if it is damaged.
std::string decode_text(std::string_view file);

/// Removes spaces, tabs and line ends from both ends.
std::string_view trimmed(std::string_view text);

/// Puts ASCII letters in lower case, and leaves all other characters alone.
std::string lower_case(std::string_view text);

/// The start of `text`, fit to quote in a one-line message.
std::string excerpt(std::string_view text);

/// The finite number that is the whole of `text`, in C notation.
std::optional<double> parse_double(std::string_view text);

std::optional<std::int64_t> parse_integer(std::string_view text);

/// Whether `text` is UTF-8 with no control characters, so that it is safe to store and to show.
bool is_printable(std::string_view text);

/// The number of code points in valid UTF-8.
int count_characters(std::string_view text);

/// Removes the last code point, if there is one. `text` must be valid UTF-8.
void erase_last_character(std::string& text);

/// Writes a time in the form "1:23.456".
std::string format_time(double seconds);

}  // namespace hairpin
