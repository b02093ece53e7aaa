#include "services/gateway/option_changes.hpp"

#include "core/base/described.hpp"
#include "core/base/text.hpp"
#include "core/race/options.hpp"
#include "services/gateway/call.hpp"

namespace hairpin::gateway {
namespace {

template <class Value>
void read_option(const JsonView& body, const char* key, Value& value, const auto&... range) {
  if constexpr (std::is_enum_v<Value> || Parsed<Value>) {
    if (optional_line(body, key).empty()) {
      return;
    }
  }
  if constexpr (std::is_enum_v<Value>) {
    const Names names(range...);
    if (const std::string name = body[key].text(); std::ranges::count(names, name) == 0) {
      throw Error("There is no {} \"{}\". There is: {}.", key, excerpt(name),
                  fmt::join(names, ", "));
    }
  }
  DescribedReader read(body);
  read(key, value, range...);
}

}  // namespace

std::vector<std::string_view> option_keys() {
  std::vector<std::string_view> keys;
  const race::Options options;
  const auto add_key = [&](const char* key, const auto&...) { keys.emplace_back(key); };
  race::Options::describe(options, add_key);
  return keys;
}

Json read_option_changes(const JsonView& body) {
  race::Options options;
  DescribedWriter changes;
  const auto copy = [&](const char* key, auto& value, const auto&... range) {
    if (body.has(key)) {
      read_option(body, key, value, range...);
      changes(key, value, range...);
    }
  };
  race::Options::describe(options, copy);
  return changes.json;
}

}  // namespace hairpin::gateway
