#pragma once

// Reads the race options in a request to create or change a room. It follows
// `race::Options::describe`, and names no option itself.

#include <string_view>
#include <vector>

#include "core/base/json.hpp"

namespace hairpin::gateway {

/// The keys of all the options.
std::vector<std::string_view> option_keys();

/// The options that `body` has keys for, as an object. An empty string becomes the option's
/// default. Throws Error for a bad value.
Json read_option_changes(const JsonView& body);

}  // namespace hairpin::gateway
