#pragma once

// cups.json, as docs/formats.md describes it.

#include <map>

#include "core/base/json.hpp"

namespace hairpin::shell {

inline constexpr int cups_file_version = 1;

/// The best places, from 1, by "CUP/DIFFICULTY".
using CupPlaces = std::map<std::string, int>;

std::string cups_file_of(const CupPlaces& places);

/// Throws Error, which names the faulty key.
CupPlaces read_cups_file(const JsonView& json);

}  // namespace hairpin::shell
