#include "core/base/text.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <iterator>

#include <fmt/core.h>
#include <utf8.h>

#include "core/base/error.hpp"

namespace hairpin {
namespace {

std::string from_utf16(std::string_view bytes, bool big_endian) {
  std::u16string units;
  for (std::size_t i = 0; i + 1 < bytes.size(); i += 2) {
    const auto high = static_cast<unsigned char>(bytes[big_endian ? i : i + 1]);
    const auto low = static_cast<unsigned char>(bytes[big_endian ? i + 1 : i]);
    units.push_back(static_cast<char16_t>(high << 8U | low));
  }
  try {
    return utf8::utf16to8(units);
  } catch (const utf8::exception&) {
    throw Error("The file starts as UTF-16 text, but is damaged. Save it again as UTF-8.");
  }
}

std::string to_utf8(std::string_view file) {
  if (file.starts_with("\xFF\xFE") || file.starts_with("\xFE\xFF")) {
    return from_utf16(file.substr(2), file[0] == '\xFE');
  }
  if (file.starts_with("\xEF\xBB\xBF")) {
    file.remove_prefix(3);
  }
  if (utf8::is_valid(file)) {
    return std::string(file);
  }
  std::string text;
  for (const char latin1 : file) {
    utf8::append(static_cast<unsigned char>(latin1), std::back_inserter(text));
  }
  return text;
}

}  // namespace

std::string decode_text(std::string_view file) {
  std::string text;
  char previous = '\0';
  for (const char letter : to_utf8(file)) {
    if (letter != '\n' || previous != '\r') {
      text.push_back(letter == '\r' ? '\n' : letter);
    }
    previous = letter;
  }
  return text;
}

std::string_view trimmed(std::string_view text) {
  const std::size_t first = text.find_first_not_of(" \t\r\n");
  if (first == std::string_view::npos) {
    return {};
  }
  return text.substr(first, text.find_last_not_of(" \t\r\n") - first + 1);
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) {
    if (letter >= 'A' && letter <= 'Z') {
      letter = static_cast<char>(letter - 'A' + 'a');
    }
  }
  return lower;
}

std::string excerpt(std::string_view text) {
  constexpr std::size_t longest = 48;
  std::string start;
  const std::string padded = std::string(text.substr(0, longest)) + "   ";
  utf8::replace_invalid(padded.begin(), padded.end(), std::back_inserter(start));
  std::ranges::replace_if(
      start, [](unsigned char letter) { return letter < ' '; }, ' ');
  return std::string(trimmed(start)) + (text.size() > longest ? "..." : "");
}

std::optional<double> parse_double(std::string_view text) {
  double value = 0;
  const char* end = text.data() + text.size();
  const auto result = std::from_chars(text.data(), end, value);
  if (result.ec != std::errc() || result.ptr != end || !std::isfinite(value)) {
    return std::nullopt;
  }
  return value;
}

std::optional<std::int64_t> parse_integer(std::string_view text) {
  std::int64_t value = 0;
  const char* end = text.data() + text.size();
  const auto result = std::from_chars(text.data(), end, value);
  return result.ec == std::errc() && result.ptr == end ? std::optional(value) : std::nullopt;
}

bool is_printable(std::string_view text) {
  const auto is_control = [](char32_t code) {
    const bool breaks_or_reorders =
        (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
    return code < 0x20 || (code >= 0x7F && code < 0xA0) || breaks_or_reorders;
  };
  return utf8::is_valid(text) && std::ranges::none_of(utf8::utf8to32(text), is_control);
}

int count_characters(std::string_view text) {
  return static_cast<int>(utf8::unchecked::distance(text.begin(), text.end()));
}

void erase_last_character(std::string& text) {
  if (auto end = text.end(); !text.empty()) {
    utf8::unchecked::prior(end);
    text.erase(end, text.end());
  }
}

std::string format_time(double seconds) {
  const long ms = std::lround(seconds * 1000);
  return fmt::format("{}:{:02}.{:03}", ms / 60000, ms / 1000 % 60, ms % 1000);
}

}  // namespace hairpin
