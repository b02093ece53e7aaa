#include "transport/server_list.hpp"

#include <iterator>
#include <sstream>

#include "core/base/error.hpp"
#include "core/base/text.hpp"

namespace hairpin::transport {
namespace {

constexpr const char* list_heading =
    "# The servers that Hairpin has met, each with its key. Delete a line to forget one.\n"
    "version 1\n";

/// A key belongs to a host and a port, whatever the scheme and the path. Ports 80 and 443 count as
/// one server, or an impostor could avoid a pinned key by answering on the other.
std::string listed_name(const Address& server) {
  return Address{lower_case(server.host), server.port == 80 ? 443 : server.port}.text();
}

}  // namespace

std::string parse_fingerprint(std::string_view text) {
  constexpr std::string_view prefix = "sha256:";
  constexpr std::string_view base64 =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  constexpr std::size_t digits = 43;
  std::string_view key = trimmed(text);
  key.remove_suffix(key.ends_with('=') ? 1 : 0);
  if (key.size() != prefix.size() + digits || !lower_case(key).starts_with(prefix) ||
      key.find_first_not_of(base64, prefix.size()) != std::string_view::npos) {
    throw Error("\"{}\" is not a key's fingerprint, which is SHA256: and {} more characters.",
                excerpt(text), digits);
  }
  return "SHA256:" + std::string(key.substr(prefix.size()));
}

ServerList::ServerList(std::string_view file, const std::string& source) {
  const std::string decoded = decode_text(file);
  std::istringstream lines(trimmed(decoded).empty() ? list_heading : decoded);
  for (std::string text; std::getline(lines, text);) {
    try {
      lines_.push_back(read_line(text));
    } catch (const Error& error) {
      throw Error("{}, line {}: {}", source, lines_.size() + 1, error.what());
    }
  }
}

ServerList::Line ServerList::read_line(const std::string& text) {
  std::istringstream stream(text.substr(0, text.find('#')));
  const std::vector<std::string> words(std::istream_iterator<std::string>(stream), {});
  if (words.empty()) {
    return {text};
  }
  if (words.size() != 2) {
    throw Error("\"{}\" must be a server and its key. Mend the line, or delete it.", excerpt(text));
  }
  if (lower_case(words[0]) == "version") {
    if (words[1] != "1") {
      throw Error("This release reads version 1, not \"{}\". Update Hairpin.", excerpt(words[1]));
    }
    return {text};
  }
  return {text, listed_name(parse_server_url(words[0])),
          lower_case(words[1]) == by_authority ? std::string(by_authority)
                                               : parse_fingerprint(words[1])};
}

std::vector<std::string> ServerList::keys_of(const Address& server) const {
  const std::string name = listed_name(server);
  std::vector<std::string> keys;
  for (const Line& line : lines_) {
    if (line.server == name) {
      keys.push_back(line.key);
    }
  }
  return keys;
}

void ServerList::set_key(const Address& server, const std::string& key) {
  const std::string name = listed_name(server);
  std::erase_if(lines_, [&](const Line& line) { return line.server == name; });
  lines_.push_back(read_line(name + " " + key));
}

std::string ServerList::text() const {
  std::string file;
  for (const Line& line : lines_) {
    file += line.text + "\n";
  }
  return file;
}

}  // namespace hairpin::transport
