#include "core/base/address.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "core/base/error.hpp"
#include "core/base/text.hpp"

namespace hairpin {
namespace {

/// Whether these segments of a path are a page or a route of the server itself.
bool is_own_page(std::span<const std::string> rest) {
  const std::string& first = rest.front();
  if (first == "races" && (rest.size() == 2 || (rest.size() == 3 && rest[2] == "replay"))) {
    return rest[1].size() >= 8 &&
           rest[1].find_first_not_of("0123456789abcdef-") == std::string::npos;
  }
  constexpr std::array lone_pages{"now", "daily", "stewards", "sign-in", "recover"};
  return (std::ranges::count(lone_pages, first) > 0 && rest.size() == 1) ||
         ((first == "leagues" || first == "operator") && rest.size() <= 3) ||
         (first == "leaderboards" && rest.size() <= 2) ||
         (first == "players" && rest.size() == 2) ||
         (first == "api" && rest.size() >= 2 && rest[1] == "v1");
}

/// The part of a URL's path that leads to the server, escaped so that it is fit for a request line.
std::string server_path(std::span<const std::string> segments) {
  std::string path;
  for (; !segments.empty() && !is_own_page(segments); segments = segments.subspan(1)) {
    path += "/" + percent_encode_segment(segments.front());
  }
  return path;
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
  // The query of a pasted link is of no use here, so a fault in it should not matter.
  const std::string text(trimmed(url.substr(0, url.find_first_of("?#"))));
  const bool has_scheme = text.find("://") != std::string::npos;
  const std::optional<Url> parts = parse_url(has_scheme ? text : "http://" + text);
  if (!parts || parts->user) {
    throw Error(
        "\"{}\" is not an address. Write it as HOST:PORT, or as a URL such as "
        "https://example.org/hairpin.",
        excerpt(url));
  }
  if (parts->scheme != "http" && parts->scheme != "https") {
    throw Error("\"{}\" is not a server's URL. It must start with http:// or https://.",
                excerpt(url));
  }
  const bool tls = parts->scheme == "https";
  const int port_of_scheme = tls ? 443 : 80;
  Address address =
      parse_address(parts->host_and_port, has_scheme ? port_of_scheme : default_gateway_port);
  address.tls = tls;
  address.path = server_path(parts->path);
  return address;
}

}  // namespace hairpin
