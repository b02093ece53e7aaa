#pragma once

// Settings that are described once. A type names each member, with its range, in
// `static void describe(auto& self, auto& field)`, and that one list both writes and reads JSON.

#include <algorithm>
#include <concepts>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "core/base/json.hpp"

namespace hairpin {

/// An enumeration's names, in the order of its values.
using Names = std::span<const std::string_view>;

/// A type that is written as one string, with `name_of(value)`, and read with `T::parse(text)`.
template <class T>
concept Parsed = requires(std::string_view text) {
  T::parse(text);
};

template <class T>
Json described_json(const T& value);

template <class T>
void read_described(const JsonView& json, T& value);

class DescribedWriter {
 public:
  template <class T>
  void operator()(const char* key, const T& value, const auto&... range) {
    json[key] = json_of(value, range...);
  }

  Json json = Json::object();

 private:
  template <class T>
  static Json json_of(const T& value, const auto&... range) {
    if constexpr (std::is_enum_v<T>) {
      return Names(range...)[static_cast<std::size_t>(value)];
    } else if constexpr (Parsed<T>) {
      return name_of(value);
    } else if constexpr (std::is_arithmetic_v<T> || std::same_as<T, std::string>) {
      return value;
    } else {
      return described_json(value);
    }
  }

  template <class T>
  static Json json_of(const std::vector<T>& values, const auto&... /*range*/) {
    Json list = Json::array();
    for (const T& value : values) {
      list.push_back(json_of(value));
    }
    return list;
  }
};

/// A key that is missing leaves its member as it was. A bad value throws an Error that names it.
class DescribedReader {
 public:
  explicit DescribedReader(JsonView json) : json_(std::move(json)) {}

  template <class T>
  void operator()(const char* key, T& value, const auto&... range) {
    if (json_.has(key)) {
      read(json_[key], value, range...);
    }
  }

 private:
  template <class T>
  static void read(const JsonView& json, T& value, const auto&... range) {
    if constexpr (std::is_enum_v<T>) {
      const Names names(range...);
      const auto found = std::ranges::find(names, json.text());
      if (found == names.end()) {
        json.fail(fmt::format("must be one of: {}", fmt::join(names, ", ")));
      }
      value = static_cast<T>(found - names.begin());
    } else if constexpr (Parsed<T>) {
      value = T::parse(json.text());
    } else if constexpr (std::same_as<T, bool>) {
      value = json.boolean();
    } else if constexpr (std::same_as<T, std::string>) {
      value = json.text();
    } else if constexpr (std::is_floating_point_v<T> || std::same_as<T, std::uint32_t>) {
      value = static_cast<T>(json.number(range...));  // A uint32_t may not fit an int.
    } else if constexpr (std::is_integral_v<T>) {
      value = static_cast<T>(json.integer(range...));
    } else {
      read_described(json, value);
    }
  }

  /// A list has at most `most` items, and `range` is the range of each.
  template <class T>
  static void read(const JsonView& json, std::vector<T>& values, int most, const auto&... range) {
    values.clear();
    for (const JsonView& item : json.items(0, most)) {
      read(item, values.emplace_back(), range...);
    }
  }

  JsonView json_;
};

template <class T>
Json described_json(const T& value) {
  DescribedWriter write;
  T::describe(value, write);
  return std::move(write.json);
}

/// Overwrites the members of `value` that `json` has keys for.
template <class T>
void read_described(const JsonView& json, T& value) {
  DescribedReader read(json);
  T::describe(value, read);
}

}  // namespace hairpin
