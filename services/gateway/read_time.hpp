#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace hairpin::gateway {

/// Reads an RFC 3339 time, such as "2030-05-17T19:30:00+02:00", as milliseconds since 1970. The
/// seconds may be left out, and a fraction of one is dropped. Empty for any other text.
std::optional<std::int64_t> read_time(std::string_view text);

}  // namespace hairpin::gateway
