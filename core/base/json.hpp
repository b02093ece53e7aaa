#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <nlohmann/json_fwd.hpp>

namespace hairpin {

using Json = nlohmann::json;

inline constexpr int max_json_depth = 64;

/// Throws Error, naming `source` and the line, for bad JSON or nesting past `max_json_depth`.
Json parse_json(std::string_view text, std::string_view source);

/// Writes the value on one line. Bytes that are not UTF-8 are replaced, so this never throws.
std::string dump_json(const Json& value);

/// Reads a JSON value that someone else wrote. Every mistake throws an Error that gives the source
/// and the path to the value, such as `gt.json: "engine.idle_rpm" must be a number`.
class JsonView {
 public:
  /// `value` must outlive this view and all views taken from it.
  JsonView(const Json& value, std::string source, std::string path = {});

  bool has(std::string_view key) const;
  JsonView operator[](std::string_view key) const;
  std::vector<JsonView> items(std::size_t fewest, std::size_t most) const;

  double number(double low, double high) const;
  float real(float low, float high) const;
  int integer(int low, int high) const;
  bool boolean() const;
  std::string text() const;
  const Json& raw() const { return *value_; }

  /// Checks the "version" key, and says so plainly if the file is from a later release.
  void require_version(int newest_known) const;

  [[noreturn]] void fail(std::string_view problem) const;

 private:
  const Json* value_;
  std::string source_;
  std::string path_;
};

}  // namespace hairpin
