#include "core/base/address.hpp"

#include <cctype>
#include <charconv>

#include "core/base/error.hpp"
#include "core/base/text.hpp"

namespace hairpin {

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
  if (host.empty() || host.find_first_of("/ @") != std::string_view::npos || port < 0 ||
      port > 65535) {
    throw Error("\"{}\" is not an address. Write it as HOST:PORT, with a port up to 65535.",
                excerpt(text));
  }
  return {std::string(host), static_cast<int>(port)};
}

Address parse_server_url(std::string_view url) {
  std::string_view rest = trimmed(url);
  while (rest.ends_with('/')) {
    rest.remove_suffix(1);
  }
  const std::size_t scheme_end = rest.find("://");
  if (scheme_end == std::string_view::npos) {
    return parse_address(rest, default_gateway_port);
  }
  const std::string scheme = lower_case(rest.substr(0, scheme_end));
  if (scheme != "http" && scheme != "https") {
    throw Error("\"{}\" is not a server's URL. It must start with http:// or https://.",
                excerpt(url));
  }
  Address address = parse_address(rest.substr(scheme_end + 3), scheme == "https" ? 443 : 80);
  address.tls = scheme == "https";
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
