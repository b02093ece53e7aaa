#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace hairpin {

/// A text file as UTF-8 with "\n" line ends, whether it was saved as UTF-8, UTF-16 or Latin-1, with
/// or without a byte-order mark.
std::string decode_text(std::string_view file);

/// Without spaces, tabs and line ends at either end.
std::string_view trimmed(std::string_view text);

/// ASCII letters in lower case; all else as it was.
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

/// Of valid UTF-8, which may be empty.
void erase_last_character(std::string& text);

/// "1:23.456"
std::string format_time(double seconds);

}  // namespace hairpin
