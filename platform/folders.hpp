#pragma once

// Where the program, the data that ships with it, and the user's own files are.

#include <filesystem>

namespace hairpin {

/// The folder of the running binary.
std::filesystem::path program_folder();

/// Holds `content/`, `migrations/` and `web/`: $HAIRPIN_SHARE, else ../share/hairpin from the
/// binary. The build tree and an installation both have that shape.
std::filesystem::path share_folder();

inline std::filesystem::path content_folder() {
  return share_folder() / "content";
}

/// Hairpin's folders under the XDG base directories. They may not exist yet.
std::filesystem::path user_config_folder();
std::filesystem::path user_data_folder();
std::filesystem::path user_cache_folder();

}  // namespace hairpin
