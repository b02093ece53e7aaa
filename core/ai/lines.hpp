#pragma once

#include <filesystem>
#include <memory>
#include <vector>

#include "core/ai/racing_line.hpp"

namespace hairpin::ai {

/// One line for each Lane that a road has, in that order.
using Lines = std::vector<std::shared_ptr<const RacingLine>>;

/// Works the lines out, or reads them from `cache`, a folder, if they were kept there. They are the
/// same either way: a cache that is damaged or cannot be written only costs the time.
Lines lines_for(const track::Road& road, float car_width, const std::filesystem::path& cache = {});

/// The user's own cache; empty if they have no home.
std::filesystem::path user_line_cache();

}  // namespace hairpin::ai
