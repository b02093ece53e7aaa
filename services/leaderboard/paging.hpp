#pragma once

// A cursor is the last row of a page. The next page starts after it, however many rows have come in
// above.

#include "core/base/bytes.hpp"
#include "core/base/digest.hpp"
#include "core/base/text.hpp"
#include "services/common/refusal.hpp"

namespace hairpin::leaderboard {

inline constexpr int max_page = 200;

inline void check_limit(int limit) {
  if (limit < 1 || limit > max_page) {
    throw services::Refusal(services::Reason::invalid, "The limit must be from 1 to {}.", max_page);
  }
}

/// `Cursor` must have a string member `id`, and its default value must come before the first page.
template <class Cursor>
Cursor read_cursor(const std::string& text) {
  try {
    Cursor cursor = text.empty() ? Cursor{} : from_bytes<Cursor>(from_hex(text));
    if (is_printable(cursor.id)) {
      return cursor;
    }
  } catch (const Error&) {
    // Refused below, with a message that the caller can act on.
  }
  throw services::Refusal(services::Reason::invalid,
                          "The cursor is not valid. Use the \"next\" of the page before.");
}

std::string write_cursor(const auto& cursor) {
  return to_hex(to_bytes(cursor));
}

}  // namespace hairpin::leaderboard
