#include "core/base/address.hpp"

#include <algorithm>
#include <cctype>
#include <charconv>
#include <vector>

#include "core/base/error.hpp"
#include "core/base/text.hpp"

namespace hairpin {
namespace {

/// Whether these segments of a path are a page or a route of the server itself.
bool is_own_page(const std::vector<std::string>& rest) {
  const std::string& first = rest.front();
  if (first == "races" && (rest.size() == 2 || (rest.size() == 3 && rest[2] == "replay"))) {
    return rest[1].size() >= 8 &&
           rest[1].find_first_not_of("0123456789abcdef-") == std::string::npos;
  }
  return (first == "leaderboards" && rest.size() <= 2) ||
         (first == "players" && rest.size() == 2) ||
         (first == "api" && rest.size() >= 2 && rest[1] == "v1");
}

/// The part of a URL's path that leads to the server, escaped so that it is fit for a request line.
std::string server_path(std::string_view path) {
  std::vector<std::string> segments(1);
  for (const char letter : path) {
    if (letter == '/') {
      segments.emplace_back();
    } else if (std::string_view("%!$&'()*+,;=:@").find(letter) != std::string_view::npos) {
      segments.back() += letter;
    } else {
      segments.back() += percent_encode({&letter, 1});
    }
  }
  std::erase(segments, "");
  std::string kept;
  for (; !segments.empty() && !is_own_page(segments); segments.erase(segments.begin())) {
    kept += "/" + segments.front();
  }
  return kept;
}

}  // namespace

std::string Address::text() const {
  return host.find(':') == std::string::npos ? fmt::format("{}:{}", host, port)
                                             : fmt::format("[{}]:{}", host, port);
}

Address parse_address(std::string_view text, std::optional<int> default_port) {
  const std::size_t colon = text.ends_with(']') ? std::string_view::npos : text.rfind(':');
  std::string_view host = text.substr(0, colon);
  if (host.starts_with('[') && host.ends_with(']')) {
    host = host.substr(1, host.size() - 2);
  }
  const std::int64_t port = colon == std::string_view::npos
                                ? default_port.value_or(-1)
                                : parse_integer(text.substr(colon + 1)).value_or(-1);
  if (host.empty() || host.find_first_of("/ @#?[]") != std::string_view::npos ||
      !is_printable(host) || port < 0 || port > 65535) {
    throw Error("\"{}\" is not an address. Write it as HOST:PORT, with a port up to 65535.",
                excerpt(text));
  }
  return {std::string(host), static_cast<int>(port)};
}

Address parse_server_url(std::string_view url) {
  constexpr std::size_t longest_url = 2048;
  if (url.size() > longest_url) {
    throw Error("\"{}\" is too long for a server's URL.", excerpt(url));
  }
  std::string_view rest = trimmed(url);
  rest = rest.substr(0, rest.find_first_of("?#"));
  std::string scheme;
  int default_port = default_gateway_port;
  if (const std::size_t scheme_end = rest.find("://"); scheme_end != std::string_view::npos) {
    scheme = lower_case(rest.substr(0, scheme_end));
    if (scheme != "http" && scheme != "https") {
      throw Error("\"{}\" is not a server's URL. It must start with http:// or https://.",
                  excerpt(url));
    }
    default_port = scheme == "https" ? 443 : 80;
    rest.remove_prefix(scheme_end + 3);
  }
  const std::size_t slash = std::min(rest.find('/'), rest.size());
  Address address = parse_address(rest.substr(0, slash), default_port);
  address.tls = scheme == "https";
  address.path = server_path(rest.substr(slash));
  return address;
}

std::string percent_encode(std::string_view text) {
  std::string encoded;
  for (const char letter : text) {
    const auto byte = static_cast<unsigned char>(letter);
    const bool plain = (byte < 128 && std::isalnum(byte) != 0) ||
                       std::string_view("-._~").find(letter) != std::string_view::npos;
    encoded += plain ? std::string(1, letter) : fmt::format("%{:02X}", byte);
  }
  return encoded;
}

std::optional<std::string> percent_decode(std::string_view text) {
  std::string decoded;
  for (std::size_t i = 0; i < text.size(); ++i) {
    auto byte = static_cast<unsigned char>(text[i]);
    if (byte == '%') {
      const char* digits = text.data() + i + 1;
      if (i + 2 >= text.size() || std::from_chars(digits, digits + 2, byte, 16).ptr != digits + 2) {
        return std::nullopt;
      }
      i += 2;
    }
    decoded.push_back(static_cast<char>(byte));
  }
  return decoded;
}

}  // namespace hairpin
