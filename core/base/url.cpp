#include "core/base/url.hpp"

#include <boost/algorithm/string/replace.hpp>
#include <boost/url/encode.hpp>
#include <boost/url/parse.hpp>
#include <boost/url/rfc/pchars.hpp>
#include <boost/url/rfc/unreserved_chars.hpp>

#include "core/base/text.hpp"

namespace hairpin {
namespace {

namespace urls = boost::urls;

/// Escapes the characters that a URL may not hold, and leaves those in `syntax` as they are.
std::string escape_strays(std::string_view text, std::string_view syntax) {
  std::string escaped;
  for (const char letter : text) {
    if (urls::pchars(letter) || syntax.find(letter) != std::string_view::npos) {
      escaped += letter;
    } else {
      escaped += percent_encode({&letter, 1});
    }
  }
  return escaped;
}

std::optional<Url> parts_of(const urls::result<urls::url_view>& parsed) {
  // Boost 1.81 takes whatever follows a port's digits for a path, even with no slash before it.
  if (!parsed || (!parsed->encoded_path().empty() && !parsed->is_path_absolute())) {
    return std::nullopt;
  }
  Url url{.scheme = lower_case(parsed->scheme()), .host_and_port = parsed->host()};
  if (parsed->has_port()) {
    url.host_and_port += ":" + std::string(parsed->port());
  }
  if (parsed->has_userinfo()) {
    url.user = parsed->user();
  }
  if (parsed->has_password()) {
    url.password = parsed->password();
  }
  for (const urls::pct_string_view segment : parsed->encoded_segments()) {
    if (!segment.empty()) {
      url.path.push_back(segment.decode());
    }
  }
  urls::encoding_opts as_a_form;
  as_a_form.space_as_plus = true;
  for (const auto& parameter : parsed->encoded_params()) {
    url.query.emplace_back(parameter.key.decode(as_a_form), parameter.value.decode(as_a_form));
  }
  return url;
}

}  // namespace

std::optional<Url> parse_url(std::string_view text) {
  const std::size_t slashes = text.find("://");
  if (slashes == std::string_view::npos) {
    return std::nullopt;
  }
  // Brackets are syntax only round an IPv6 host, which comes before the path.
  const std::size_t path = std::min(text.find_first_of("/?#", slashes + 3), text.size());
  std::string start = escape_strays(text.substr(0, path), "%/[]");
  if (start.find('[') == std::string::npos) {
    // Boost 1.81 cuts a name such as 10.0.0.1.example.org short, unless its dots are escaped.
    boost::replace_all(start, ".", "%2E");
  }
  return parts_of(urls::parse_uri(start + escape_strays(text.substr(path), "%/?#")));
}

std::optional<Url> parse_request_target(std::string_view text) {
  return parts_of(urls::parse_origin_form(escape_strays(text, "%/?")));
}

std::string percent_encode(std::string_view text) {
  return urls::encode(text, urls::unreserved_chars);
}

std::string percent_encode_segment(std::string_view text) {
  return urls::encode(text, urls::pchars);
}

std::optional<std::string> percent_decode(std::string_view text) {
  const auto escaped = urls::make_pct_string_view(text);
  return escaped ? std::optional(escaped->decode()) : std::nullopt;
}

}  // namespace hairpin
