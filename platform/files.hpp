#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace hairpin {

inline constexpr std::size_t mebibyte = std::size_t{1} << 20U;

/// Returns the whole file. Throws Error if it cannot be read, or is larger than `limit` bytes.
std::string read_file(const std::filesystem::path& path, std::size_t limit = 64 * mebibyte);

/// Who may read a new file.
enum class Readers { anyone, owner };

/// Replaces the file in one step, so that a crash leaves the old contents or the new.
/// A pipe or a device is written to directly.
void write_file(const std::filesystem::path& path, std::string_view contents,
                Readers readers = Readers::anyone);

/// Swaps two files or folders in one step. Throws std::filesystem::filesystem_error.
void exchange_paths(const std::filesystem::path& first, const std::filesystem::path& second);

/// An unused hidden name beside `path`, to build something under before renaming it into place.
std::filesystem::path scratch_name_beside(const std::filesystem::path& path);

}  // namespace hairpin
