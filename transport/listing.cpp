#include "transport/listing.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "core/base/address.hpp"
#include "core/base/text.hpp"

namespace hairpin::transport {
namespace {

constexpr ByteView query_magic = "HPFIND?1";
constexpr ByteView answer_magic = "HPFIND!1";
constexpr int largest_listed_number = 10'000'000;

void check_listed_numbers(const Listing& listing) {
  for (const int number : {listing.players, listing.protocol_version, listing.physics_version}) {
    if (number < 0 || number > largest_listed_number) {
      throw Error("The answer holds a number that is out of range.");
    }
  }
}

}  // namespace

void check_server_name(std::string_view name) {
  if (trimmed(name).empty() || !is_printable(name) ||
      count_characters(name) > longest_server_name) {
    throw Error("A server's name must have 1 to {} characters, and no control characters.",
                longest_server_name);
  }
}

std::string listed_url(std::string_view url) {
  constexpr std::size_t longest_url = 200;
  Address address = parse_server_url(url);
  address.host = lower_case(address.host);
  std::string text = address.url();
  const auto is_plain = [](char letter) { return letter > ' ' && letter <= '~'; };
  if (text.size() > longest_url || address.port == 0 || !std::ranges::all_of(text, is_plain)) {
    throw Error("\"{}\" cannot be listed. A URL must be ASCII, at most {} long, and not on port 0.",
                excerpt(url), longest_url);
  }
  return text;
}

Json listing_json(const Listing& listing) {
  return {{"name", listing.name},
          {"url", listing.url},
          {"players", listing.players},
          {"protocol_version", listing.protocol_version},
          {"physics_version", listing.physics_version}};
}

Listing read_listing(const JsonView& json) {
  Listing listing;
  listing.name = json["name"].text();
  check_server_name(listing.name);
  listing.url = listed_url(json["url"].text());
  listing.players = json["players"].integer(0, largest_listed_number);
  listing.protocol_version = json["protocol_version"].integer(0, largest_listed_number);
  listing.physics_version = json["physics_version"].integer(0, largest_listed_number);
  return listing;
}

Bytes discovery_query(std::uint64_t nonce) {
  Bytes datagram = Bytes(query_magic) + to_bytes(nonce);
  datagram.resize(discovery_query_bytes);
  return datagram;
}

std::uint64_t read_discovery_query(ByteView datagram) {
  if (datagram.size() != discovery_query_bytes || !datagram.starts_with(query_magic)) {
    throw Error("The datagram is not a query.");
  }
  return ByteReader(datagram.substr(query_magic.size())).read<std::uint64_t>();
}

Bytes discovery_answer(std::uint64_t nonce, int port, const Listing& listing) {
  check_server_name(listing.name);  // Its limit is what keeps the answer short.
  return Bytes(answer_magic) + to_bytes(nonce, static_cast<std::uint16_t>(port),
                                        listing.protocol_version, listing.physics_version,
                                        listing.players, listing.name);
}

Listing read_discovery_answer(ByteView datagram, std::uint64_t nonce, const std::string& sender) {
  ByteReader reader(datagram);
  if (reader.take(answer_magic.size()) != answer_magic || reader.read<std::uint64_t>() != nonce) {
    throw Error("The datagram does not answer this query.");
  }
  const int port = reader.read<std::uint16_t>();
  Listing listing;
  reader(listing.protocol_version, listing.physics_version, listing.players, listing.name);
  check_listed_numbers(listing);
  check_server_name(listing.name);
  listing.url = listed_url(Address{sender, port}.url());
  return listing;
}

}  // namespace hairpin::transport
