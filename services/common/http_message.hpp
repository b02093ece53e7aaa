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
  std::string address;   ///< The IP address.
  bool relayed = false;  ///< The address is from a trusted proxy's PROXY header.
  /// The client used TLS, to this server or to the proxy that sent the PROXY header.
  bool tls = false;
};

struct HttpRequest {
  std::string method;
  std::vector<std::string> path;  ///< Decoded segments: "/a/b%20c" is {"a", "b c"}.
  std::map<std::string, std::string> query;
  std::string bearer_token;
  bool has_authorization = false;  ///< There is an Authorization header, of any scheme.
  std::string body;
  Peer peer;

  // The next three come from headers that proxies add. A client can forge them.
  bool forwarded = false;       ///< The request has at least one such header.
  std::string forwarded_for;    ///< All X-Forwarded-For headers, with commas between.
  std::string forwarded_proto;  ///< The scheme that the client used, in lower case, if one says.

  /// Returns a query parameter, or an empty string if it is absent.
  std::string parameter(const std::string& name) const {
    return query.contains(name) ? query.at(name) : "";
  }
};

struct HttpResponse {
  int status = 200;
  std::string content_type = "application/json";
  std::string body;
  std::map<std::string, std::string> headers;
  /// If set, this is sent in place of `body`, and is kept alive until it has been sent.
  std::shared_ptr<const std::string> shared_body = {};
};

/// Refuses a request that carries a secret without TLS, or whose answer would.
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
