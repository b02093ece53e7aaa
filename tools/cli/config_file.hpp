#pragma once

// The text of the file that --config names. docs/hosting.md describes it.

#include <string>
#include <string_view>
#include <vector>

namespace hairpin::cli {

struct ConfigEntry {
  std::string key;  ///< As the flag is spelt, without its dashes in front.
  std::string value;
  int line = 0;
};

/// Throws Error, naming `source` and the line, for a line that is not `key = value` or a comment,
/// and for a repeated key.
std::vector<ConfigEntry> read_config(std::string_view file, const std::string& source);

}  // namespace hairpin::cli
