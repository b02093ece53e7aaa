#pragma once

// HTTP requests and responses as plain values, so that only the server has to include Beast.

#include <exception>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "core/base/json.hpp"
#include "services/common/refusal.hpp"

namespace hairpin::services {

/// The other end of a connection.
struct Peer {
  std::string address;   ///< IP
  bool relayed = false;  ///< The address is from a trusted proxy's PROXY header.
  bool tls = false;      ///< To this server, or to the proxy that sent that header.
};

struct HttpRequest {
  std::string method;
  std::vector<std::string> path;  ///< Decoded segments: "/a/b%20c" is {"a", "b c"}.
  std::map<std::string, std::string> query;
  std::string bearer_token;
  bool has_authorization = false;  ///< Of any scheme.
  std::string body;
  Peer peer;

  // What proxies add. Anyone can write these headers.
  bool forwarded = false;       ///< It has at least one of them.
  std::string forwarded_for;    ///< All X-Forwarded-For headers, with commas between.
  std::string forwarded_proto;  ///< The scheme that the client used, in lower case, if one says.

  /// Empty if absent.
  std::string parameter(const std::string& name) const {
    return query.contains(name) ? query.at(name) : "";
  }
};

struct HttpResponse {
  int status = 200;
  std::string content_type = "application/json";
  std::string body;
  std::map<std::string, std::string> headers;
  /// If set, it is sent in place of `body`, and held until it has been.
  std::shared_ptr<const std::string> shared_body = {};
};

/// For a secret that came in the clear, or would go back so.
class TlsRequired : public Refusal {
 public:
  explicit TlsRequired(std::string_view advice)
      : Refusal(Reason::forbidden,
                "Passwords and tokens need TLS, and this request came over plain HTTP. {}",
                advice) {}
};

/// Fills in `path` and `query`. Throws Refusal for a target that is not printable UTF-8.
void read_target(std::string_view target, HttpRequest& request);

/// Takes note of a header, if it is one of those that proxies add.
void read_forwarding_header(std::string_view name, std::string_view value, HttpRequest& request);

HttpResponse json_response(const Json& json, int status = 200);

/// {"error": {"code", "message"}}, with the fitting status. A fault that is not a Refusal is
/// logged, and its details are kept from the caller.
HttpResponse error_response(const std::exception& error);

}  // namespace hairpin::services
