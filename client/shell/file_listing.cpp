#include "client/shell/file_listing.hpp"

#include <algorithm>
#include <cstdlib>

#include "core/base/error.hpp"
#include "core/base/text.hpp"

namespace hairpin::shell {

std::vector<ListedFile> list_files(const std::filesystem::path& folder,
                                   std::span<const std::string_view> extensions) {
  std::error_code fault;
  std::vector<ListedFile> files;
  for (const auto& entry : std::filesystem::directory_iterator(folder, fault)) {
    std::error_code ignored;
    const bool is_folder = entry.is_directory(ignored);
    const std::string name = entry.path().filename().string();
    const std::string extension = lower_case(entry.path().extension().string());
    if (!name.starts_with('.') && (is_folder || std::ranges::count(extensions, extension) > 0)) {
      files.push_back({entry.path(), is_printable(name) ? name : excerpt(name), is_folder});
    }
  }
  if (fault) {
    throw Error("Cannot read {}: {}.", folder.string(), fault.message());
  }
  std::ranges::sort(files, {}, [](const ListedFile& file) {
    return std::pair(!file.is_folder, lower_case(file.name));
  });
  if (folder.has_relative_path()) {
    files.insert(files.begin(), {folder.parent_path(), "The folder above", true});
  }
  return files;
}

std::filesystem::path typed_path(std::string_view typed, const std::filesystem::path& folder) {
  std::string text(trimmed(typed));
  const char* home = std::getenv("HOME");
  if (home != nullptr && (text == "~" || text.starts_with("~/"))) {
    text.replace(0, 1, home);
  }
  return (folder / text / "").lexically_normal().parent_path();
}

}  // namespace hairpin::shell
