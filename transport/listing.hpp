#pragma once

// What a server says of itself to players who are looking for one: as JSON for a directory, and as
// datagrams for the local network. docs/wire.md describes the datagrams.

#include <cstdint>
#include <string>

#include "core/base/bytes.hpp"
#include "core/base/json.hpp"

namespace hairpin::transport {

inline constexpr int longest_server_name = 40;  ///< Characters.
inline constexpr int most_listings = 500;       ///< In one directory.

struct Listing {
  std::string name;
  std::string url;
  int players = 0;
  int protocol_version = 0;
  int physics_version = 0;

  bool operator==(const Listing&) const = default;
};

/// Throws Error unless the name is one short line of text.
void check_server_name(std::string_view name);

/// Returns a server's URL in the one form that listings have. Throws Error.
std::string listed_url(std::string_view url);

Json listing_json(const Listing& listing);

/// Throws Error unless every part is fit to show.
Listing read_listing(const JsonView& json);

/// A query is padded to this size, and no answer is longer. So a query with a forged sender gains
/// nothing.
inline constexpr std::size_t discovery_query_bytes = 256;

/// `nonce` comes back in each answer.
Bytes discovery_query(std::uint64_t nonce);

/// Returns the query's nonce. Throws Error if the datagram is not a query.
std::uint64_t read_discovery_query(ByteView datagram);

/// `port` is the gateway's. The listing's URL is left out.
Bytes discovery_answer(std::uint64_t nonce, int port, const Listing& listing);

/// The URL is made from `sender`, so an answer cannot lead players to another host. Throws Error if
/// the datagram is not an answer to the query with this nonce.
Listing read_discovery_answer(ByteView datagram, std::uint64_t nonce, const std::string& sender);

}  // namespace hairpin::transport
