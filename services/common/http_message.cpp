#include "services/common/http_message.hpp"

#include <nlohmann/json.hpp>
#include <spdlog/spdlog.h>

#include "core/base/address.hpp"
#include "core/base/text.hpp"

namespace hairpin::services {
namespace {

std::string decode_url_part(std::string_view part) {
  const auto decoded = percent_decode(part);
  if (!decoded || !is_printable(*decoded)) {
    throw Refusal(Reason::invalid, "The URL must be percent-encoded, printable UTF-8.");
  }
  return *decoded;
}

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
  const std::string_view path = target.substr(0, target.find('?'));
  for_each_part(path, '/',
                [&](std::string_view part) { request.path.push_back(decode_url_part(part)); });
  std::string query(target.substr(std::min(path.size() + 1, target.size())));
  std::ranges::replace(query, '+', ' ');
  for_each_part(query, '&', [&](std::string_view pair) {
    const std::string_view name = pair.substr(0, pair.find('='));
    request.query[decode_url_part(name)] =
        decode_url_part(pair.substr(std::min(name.size() + 1, pair.size())));
  });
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
