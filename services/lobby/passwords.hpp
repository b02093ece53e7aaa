#pragma once

// Argon2id, with 64 MiB and two passes. Only two run at once, so a crowd cannot use up the memory.

#include <string>

namespace hairpin::lobby {

/// Throws Refusal for a password that is too short or too long.
std::string hash_password(const std::string& password);

bool is_password(const std::string& password, const std::string& hash);

}  // namespace hairpin::lobby
