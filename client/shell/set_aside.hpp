#pragma once

#include <filesystem>

#include <fmt/format.h>

namespace hairpin::shell {

/// Renames a damaged file, so that a new one does not overwrite it. Returns its new path.
inline std::filesystem::path set_aside(const std::filesystem::path& file) {
  std::filesystem::path aside;
  for (int copy = 1; aside.empty() || std::filesystem::exists(aside); ++copy) {
    aside = fmt::format("{}.damaged-{}", file.string(), copy);
  }
  std::filesystem::rename(file, aside);
  return aside;
}

}  // namespace hairpin::shell
