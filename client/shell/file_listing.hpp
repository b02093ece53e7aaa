#pragma once

// What a screen needs to let the player pick a file.

#include <filesystem>
#include <span>
#include <string>
#include <vector>

namespace hairpin::shell {

struct ListedFile {
  std::filesystem::path path;
  std::string name;  ///< Fit to show.
  bool is_folder = false;
};

/// The folder above, the folders inside, and then the files with one of these extensions, such as
/// ".csv". Hidden ones are left out. Throws Error if the folder cannot be read.
std::vector<ListedFile> list_files(const std::filesystem::path& folder,
                                   std::span<const std::string_view> extensions);

/// A path as a player types it. It may start with "~", or be relative to `folder`.
std::filesystem::path typed_path(std::string_view typed, const std::filesystem::path& folder);

}  // namespace hairpin::shell
