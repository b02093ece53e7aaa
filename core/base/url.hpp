#pragma once

// URLs as text. Boost.URL does the work, and is kept out of this header because it compiles slowly.

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace hairpin {

/// The parts of a URL, with their percent escapes decoded.
struct Url {
  std::string scheme = {};                   ///< In lower case.
  std::optional<std::string> user = {};      ///< Present, though maybe empty, if there is an "@".
  std::optional<std::string> password = {};  ///< Present if a colon follows the user.
  std::string host_and_port = {};            ///< In the form that `parse_address` reads.
  std::vector<std::string> path = {};        ///< The segments that are not empty.
  std::vector<std::pair<std::string, std::string>> query = {};  ///< A "+" is read as a space.
};

// People and browsers leave spaces, brackets and letters outside ASCII unescaped, so both parsers
// accept those. Both return nothing for a malformed URL.

/// Reads "scheme://user:password@host:port/path?query". Only the scheme and "://" are required.
std::optional<Url> parse_url(std::string_view text);

/// Reads the "/path?query" of an HTTP request.
std::optional<Url> parse_request_target(std::string_view text);

/// Escapes all but letters, digits and "-._~".
std::string percent_encode(std::string_view text);

/// Escapes only what one segment of a path cannot hold.
std::string percent_encode_segment(std::string_view text);

/// Returns nothing if an escape is malformed.
std::optional<std::string> percent_decode(std::string_view text);

}  // namespace hairpin
