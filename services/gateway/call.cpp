#include "services/gateway/call.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "core/base/text.hpp"

namespace hairpin::gateway {

Role role_named(std::string_view name) {
  if (name == "operator") {
    return Role::server_operator;
  }
  return name == "moderator" ? Role::moderator : Role::none;
}

void Call::read_body(const std::function<void(const JsonView&)>& read) const {
  services::from_caller([&] {
    const Json parsed =
        request.body.empty() ? Json::object() : parse_json(request.body, "The body");
    const JsonView body(parsed, "The body");
    if (!parsed.is_object()) {
      body.fail("must be an object");
    }
    read(body);
  });
}

int Call::limit() const {
  constexpr int usual = 25;
  const auto asked = request.query.contains("limit")
                         ? parse_integer(request.parameter("limit")).value_or(0)
                         : usual;
  return std::in_range<int>(asked) ? static_cast<int>(asked) : 0;
}

int Call::checked_limit() const {
  constexpr int most = 200;
  if (limit() < 1 || limit() > most) {
    throw services::Refusal(services::Reason::invalid, "The limit must be from 1 to {}.", most);
  }
  return limit();
}

void allow_only(const JsonView& object, const std::vector<std::string_view>& keys) {
  for (const auto& item : object.raw().items()) {
    if (std::ranges::count(keys, item.key()) == 0) {
      object.fail(fmt::format("cannot have \"{}\". It may have: {}", excerpt(item.key()),
                              fmt::join(keys, ", ")));
    }
  }
}

std::string optional_line(const JsonView& object, std::string_view key) {
  std::string line = object.has(key) ? object[key].text() : "";
  if (!is_printable(line)) {
    object[key].fail("cannot hold control characters");
  }
  return line;
}

services::HttpResponse download(std::string contents, const std::string& type,
                                const std::string& file_name) {
  return {200,
          type,
          std::move(contents),
          {{"Content-Disposition", fmt::format("attachment; filename=\"{}\"", file_name)}}};
}

}  // namespace hairpin::gateway
