#pragma once

// The one-time codes that stand in for a lost password: an account's own, and an operator's reset.

#include <string>
#include <string_view>

namespace hairpin::lobby {

/// Such as "7XK2M-9QWPD-4HT6B-ZC3VN". It has 100 random bits, so a fast hash is enough to store it.
std::string new_recovery_code();

/// Letter case, spaces and dashes do not count, and O, I and L are read as 0, 1 and 1.
std::string hash_recovery_code(std::string_view code);

}  // namespace hairpin::lobby
