#pragma once

// HTTP requests and responses as plain values, so that only the server has to include Beast.

#include <exception>
#include <map>
#include <string>
#include <vector>

#include "core/base/json.hpp"
#include "services/common/refusal.hpp"

namespace hairpin::services {

struct HttpRequest {
  std::string method;
  std::vector<std::string> path;  ///< Decoded segments: "/a/b%20c" is {"a", "b c"}.
  std::map<std::string, std::string> query;
  std::string bearer_token;
  std::string body;
  std::string peer;           ///< The IP address at the other end of the connection.
  std::string forwarded_for;  ///< All such headers, with commas between. Anyone can write one.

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
};

/// Fills in `path` and `query`. Throws Refusal for a target that is not printable UTF-8.
void read_target(std::string_view target, HttpRequest& request);

HttpResponse json_response(const Json& json, int status = 200);

/// {"error": {"code", "message"}}, with the fitting status. A fault that is not a Refusal is
/// logged, and its details are kept from the caller.
HttpResponse error_response(const std::exception& error);

}  // namespace hairpin::services
