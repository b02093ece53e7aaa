#include "services/common/proxy_header.hpp"

#include <array>
#include <vector>

#include <arpa/inet.h>

#include "core/base/error.hpp"
#include "core/base/text.hpp"

namespace hairpin::services {
namespace {

constexpr std::string_view text_signature = "PROXY ";
constexpr std::string_view binary_signature{"\r\n\r\n\0\r\nQUIT\n", 12};

[[noreturn]] void reject_header(std::string_view why) {
  throw Error("The PROXY header {}.", why);
}

std::string ip_text(int family, const void* address) {
  std::array<char, INET6_ADDRSTRLEN> text{};
  return inet_ntop(family, address, text.data(), text.size());
}

std::string checked_ip(int family, std::string_view word) {
  in6_addr address{};
  if (!is_printable(word) || inet_pton(family, std::string(word).c_str(), &address) != 1) {
    reject_header("has a malformed address");
  }
  return ip_text(family, &address);
}

/// Reads version 1: "PROXY TCP4 CLIENT SERVER CLIENT_PORT SERVER_PORT\r\n".
ProxyHeader read_text_header(std::string_view bytes) {
  constexpr std::size_t longest = 107;
  const std::size_t end = bytes.substr(0, longest).find("\r\n");
  if (end == std::string_view::npos) {
    if (bytes.size() >= longest) {
      reject_header("is past the limit of 107 bytes");
    }
    return {ProxyHeader::State::incomplete};
  }
  std::vector<std::string_view> words;
  for (std::size_t at = text_signature.size(); at <= end; at += words.back().size() + 1) {
    words.push_back(bytes.substr(at, std::min(bytes.find(' ', at), end) - at));
  }
  ProxyHeader header{ProxyHeader::State::complete, end + 2};
  if (words.front() == "UNKNOWN") {
    return header;
  }
  if (words.size() != 5 || (words[0] != "TCP4" && words[0] != "TCP6")) {
    reject_header("must have TCP4 or TCP6, two addresses and two ports");
  }
  const int family = words[0] == "TCP4" ? AF_INET : AF_INET6;
  header.client = checked_ip(family, words[1]);
  checked_ip(family, words[2]);
  for (const std::string_view port : {words[3], words[4]}) {
    if (const std::int64_t number = parse_integer(port).value_or(-1);
        number < 0 || number > 65535) {
      reject_header("has a malformed port");
    }
  }
  return header;
}

std::string_view take_bytes(std::string_view& bytes, std::size_t count) {
  if (count > bytes.size()) {
    reject_header("is shorter than what it holds");
  }
  const std::string_view taken = bytes.substr(0, count);
  bytes.remove_prefix(count);
  return taken;
}

/// Takes a big-endian number off the front of `bytes`.
std::size_t take_number(std::string_view& bytes, std::size_t count) {
  std::size_t number = 0;
  for (const char byte : take_bytes(bytes, count)) {
    number = number << 8U | static_cast<unsigned char>(byte);
  }
  return number;
}

/// Each extension is a type, a length and a value.
bool extensions_report_tls(std::string_view extensions) {
  constexpr std::size_t ssl_type = 0x20;
  constexpr std::size_t client_ssl_flag = 0x01;
  bool tls = false;
  while (!extensions.empty()) {
    const std::size_t type = take_number(extensions, 1);
    std::string_view value = take_bytes(extensions, take_number(extensions, 2));
    if (type == ssl_type) {
      tls = (take_number(value, 1) & client_ssl_flag) != 0;
    }
  }
  return tls;
}

ProxyHeader read_binary_header(std::string_view bytes) {
  constexpr std::size_t fixed_size = 16;
  constexpr std::size_t local_command = 0x20;
  constexpr std::size_t proxy_command = 0x21;
  constexpr std::size_t tcp4 = 0x11;
  constexpr std::size_t tcp6 = 0x21;
  if (bytes.size() < fixed_size) {
    return {ProxyHeader::State::incomplete};
  }
  bytes.remove_prefix(binary_signature.size());
  const std::size_t command = take_number(bytes, 1);
  const std::size_t protocol = take_number(bytes, 1);
  const std::size_t length = take_number(bytes, 2);
  if (command != local_command && command != proxy_command) {
    reject_header("has an unknown version or command");
  }
  if (bytes.size() < length) {
    return {ProxyHeader::State::incomplete};
  }
  ProxyHeader header{ProxyHeader::State::complete, fixed_size + length};
  if (command == proxy_command && (protocol == tcp4 || protocol == tcp6)) {
    std::string_view rest = bytes.substr(0, length);
    // The client's address, the server's, and two ports.
    const std::string_view ends = take_bytes(rest, protocol == tcp4 ? 12 : 36);
    header.client = ip_text(protocol == tcp4 ? AF_INET : AF_INET6, ends.data());
    header.client_used_tls = extensions_report_tls(rest);
  }
  return header;
}

}  // namespace

ProxyHeader read_proxy_header(std::string_view bytes) {
  if (bytes.starts_with(text_signature)) {
    return read_text_header(bytes);
  }
  if (bytes.starts_with(binary_signature)) {
    return read_binary_header(bytes);
  }
  const bool may_follow = text_signature.starts_with(bytes) || binary_signature.starts_with(bytes);
  return {may_follow ? ProxyHeader::State::incomplete : ProxyHeader::State::absent};
}

}  // namespace hairpin::services
