#pragma once

#include <chrono>
#include <functional>
#include <string>
#include <vector>

#include "core/race/results.hpp"

namespace hairpin::cli {

/// Prints what a command has to say. With --json, standard output gets one JSON object and nothing
/// else.
class Output {
 public:
  explicit Output(bool json) : json_(json) {}

  /// Prints the command's result, in whichever form was asked for.
  void result(const Json& json, const std::string& text);

  /// Prints a text that may be too long to hold, as `produce` writes it. With --json it is the
  /// value of `key`. Each part must be whole characters.
  using Write = std::function<void(std::string_view)>;
  void long_result(const std::string& key, const std::function<void(const Write&)>& produce);

  /// Prints one line on standard error. With --json it also prints an error object, unless a result
  /// has been printed.
  void failure(const std::string& message) const;

  /// Prints a line on standard error, at most once every few seconds, and not at all for quick
  /// work.
  void progress(const std::string& line);

 private:
  bool json_;
  bool has_result_ = false;
  std::chrono::steady_clock::time_point last_progress_ = std::chrono::steady_clock::now();
};

std::string results_table(const std::vector<race::Result>& results);

}  // namespace hairpin::cli
