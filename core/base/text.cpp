#include "core/base/text.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstdlib>
#include <iterator>
#include <memory>

#include <fmt/core.h>
#include <uniconv.h>
#include <utf8.h>

#include "core/base/error.hpp"

namespace hairpin {
namespace {

std::string to_utf8(std::string_view file) {
  // libunistring's "autodetect_utf8" is UTF-8 if the bytes allow, and otherwise Latin-1.
  const bool is_utf16 = file.starts_with("\xFF\xFE") || file.starts_with("\xFE\xFF");
  // It would drop a last byte that could begin a UTF-8 character, so that byte must not be last.
  const std::string_view padding = is_utf16 ? "" : " ";
  const std::string padded = std::string(file).append(padding);
  std::size_t size = 0;
  const std::unique_ptr<std::uint8_t, decltype(&std::free)> bytes(
      u8_conv_from_encoding(is_utf16 ? "UTF-16" : "autodetect_utf8", iconveh_error, padded.data(),
                            padded.size(), nullptr, nullptr, &size),
      std::free);
  if (!bytes || !utf8::is_valid(bytes.get(), bytes.get() + size)) {
    throw Error("The file's text is damaged. Save it again as UTF-8.");
  }
  return {bytes.get(), bytes.get() + size - padding.size()};
}

}  // namespace

std::string decode_text(std::string_view file) {
  if (file.starts_with("\xEF\xBB\xBF")) {
    file.remove_prefix(3);  // A byte-order mark is no part of the text.
  }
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
