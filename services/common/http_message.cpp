#include "services/common/http_message.hpp"

#include <nlohmann/json.hpp>
#include <spdlog/spdlog.h>

#include "core/base/text.hpp"
#include "core/base/url.hpp"

namespace hairpin::services {
namespace {

void for_each_part(std::string_view text, char separator, auto visit) {
  while (!text.empty()) {
    const std::string_view part = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(part.size() + 1, text.size()));
    if (!part.empty()) {
      visit(part);
    }
  }
}

std::pair<int, const char*> status_and_code(Reason reason) {
  switch (reason) {
    case Reason::invalid:
      return {400, "invalid_request"};
    case Reason::unauthenticated:
      return {401, "unauthenticated"};
    case Reason::forbidden:
      return {403, "forbidden"};
    case Reason::not_found:
      return {404, "not_found"};
    case Reason::not_allowed:
      return {405, "method_not_allowed"};
    case Reason::conflict:
      return {409, "conflict"};
    case Reason::too_large:
      return {413, "too_large"};
    case Reason::too_many:
      return {429, "too_many_requests"};
    case Reason::full:
    case Reason::unavailable:
      break;
  }
  return {503, "unavailable"};
}

}  // namespace

void read_target(std::string_view target, HttpRequest& request) {
  std::optional<Url> url = parse_request_target(target);
  const auto is_readable = [](const auto& parameter) {
    return is_printable(parameter.first) && is_printable(parameter.second);
  };
  if (!url || !std::ranges::all_of(url->path, is_printable) ||
      !std::ranges::all_of(url->query, is_readable)) {
    throw Refusal(Reason::invalid, "The URL must be percent-encoded, printable UTF-8.");
  }
  request.path = std::move(url->path);
  for (auto& [name, value] : url->query) {
    if (!name.empty()) {
      request.query[name] = std::move(value);
    }
  }
}

void read_forwarding_header(std::string_view name, std::string_view value, HttpRequest& request) {
  const std::string header = lower_case(name);
  if (!header.starts_with("x-forwarded-") && header != "forwarded" && header != "x-real-ip" &&
      header != "via") {
    return;
  }
  request.forwarded = true;
  if (header == "x-forwarded-for") {
    request.forwarded_for += "," + std::string(value);
  }
  // Each proxy adds to the end of a list, so the first item is about the client.
  std::string first = lower_case(value.substr(0, value.find(',')));
  std::erase(first, '"');
  if (request.forwarded_proto.empty() && header == "x-forwarded-proto") {
    request.forwarded_proto = trimmed(first);
  } else if (request.forwarded_proto.empty() && header == "forwarded") {
    for_each_part(first, ';', [&](std::string_view pair) {
      if (constexpr std::string_view key = "proto="; trimmed(pair).starts_with(key)) {
        request.forwarded_proto = trimmed(pair).substr(key.size());
      }
    });
  }
}

HttpResponse json_response(const Json& json, int status) {
  return {status, "application/json", dump_json(json) + "\n", {}};
}

HttpResponse error_response(const std::exception& error) {
  const auto* refusal = dynamic_cast<const Refusal*>(&error);
  if (refusal == nullptr) {
    spdlog::error("A request failed: {}", error.what());
    return json_response(
        {{"error", {{"code", "internal"}, {"message", "The server failed. Its log says why."}}}},
        500);
  }
  auto [status, code] = status_and_code(refusal->reason());
  if (dynamic_cast<const TlsRequired*>(refusal) != nullptr) {
    code = "tls_required";
  }
  HttpResponse response =
      json_response({{"error", {{"code", code}, {"message", error.what()}}}}, status);
  if (const auto* too_many = dynamic_cast<const TooMany*>(refusal)) {
    response.headers["Retry-After"] = std::to_string(too_many->wait_seconds());
  } else if (status == 503) {
    response.headers["Retry-After"] = "2";
  }
  return response;
}

}  // namespace hairpin::services
