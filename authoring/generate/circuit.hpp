#pragma once

#include <cstdint>
#include <optional>

#include "authoring/import/centre_line.hpp"

namespace hairpin::generate {

inline constexpr double shortest_generated = 2000;  ///< m
inline constexpr double longest_generated = 8000;   ///< m

/// A new circuit, ready to import: a main straight, then slow, medium and fast corners each way,
/// over rolling ground. The same seed gives the same one. With no `length`, it is 3 to 5 km.
importer::CentreLine generate_circuit(std::uint32_t seed, std::optional<double> length = {});

}  // namespace hairpin::generate
