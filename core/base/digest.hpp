#pragma once

// Hashes and unguessable values, from libsodium.

#include <cstddef>
#include <string>
#include <string_view>

namespace hairpin {

/// Readies libsodium. Safe to call often, from any thread.
void require_sodium();

/// The 32-byte BLAKE2b hash of `data`, keyed if `key` is not empty.
std::string digest(std::string_view data, std::string_view key = {});

std::string to_hex(std::string_view bytes);

/// Throws Error if `hex` is not an even run of hexadecimal digits.
std::string from_hex(std::string_view hex);

bool is_hex(std::string_view text, std::size_t digits);

/// Returns bytes from the system's secure generator. The simulation must never use them.
std::string secure_random(std::size_t count);

/// Compares in a time that does not tell where two secrets differ.
bool same_secret(std::string_view a, std::string_view b);

}  // namespace hairpin
