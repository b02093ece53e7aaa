#include "platform/folders.hpp"

#include <cstdlib>

#include "core/base/error.hpp"

namespace hairpin {
namespace {

std::filesystem::path path_in_environment(const char* variable) {
  const char* value = std::getenv(variable);
  return value == nullptr ? "" : value;
}

std::filesystem::path xdg_folder(const char* variable, const char* under_home) {
  if (const auto base = path_in_environment(variable); base.is_absolute()) {
    return base / "hairpin";
  }
  if (const auto home = path_in_environment("HOME"); !home.empty()) {
    return home / under_home / "hairpin";
  }
  throw Error("There is no folder for your files. Set HOME or {}.", variable);
}

}  // namespace

std::filesystem::path program_folder() {
  return std::filesystem::read_symlink("/proc/self/exe").parent_path();
}

std::filesystem::path share_folder() {
  auto folder = path_in_environment("HAIRPIN_SHARE");
  if (folder.empty()) {
    folder = program_folder().parent_path() / "share" / "hairpin";
  }
  if (!std::filesystem::is_directory(folder / "content")) {
    throw Error("{} has no content folder. Reinstall Hairpin, or set HAIRPIN_SHARE.",
                folder.string());
  }
  return folder;
}

std::filesystem::path user_config_folder() {
  return xdg_folder("XDG_CONFIG_HOME", ".config");
}

std::filesystem::path user_data_folder() {
  return xdg_folder("XDG_DATA_HOME", ".local/share");
}

std::filesystem::path user_cache_folder() {
  return xdg_folder("XDG_CACHE_HOME", ".cache");
}

}  // namespace hairpin
