#pragma once

// Checks settings for the services before a stack starts, so that a mistake is reported where it
// was made.

#include <map>
#include <string>

namespace hairpin::stack {

/// Such as HAIRPIN_RANK_BOTS for "rank-bots".
std::string variable_of_setting(const std::string& name);

/// Throws Error if the setting is an address, a URL or a server's name, and the value is not one.
void check_setting_text(const std::string& name, const std::string& value);

/// Asks the services' own programs what they take, so that there is no second list to keep.
class ServiceSettings {
 public:
  /// Throws Error if no service has the setting, if `up` chooses it, or if the value is refused.
  void check(const std::string& name, const std::string& value);

 private:
  std::map<std::string, std::string> services_;  ///< One that has each setting, by its name.
};

}  // namespace hairpin::stack
