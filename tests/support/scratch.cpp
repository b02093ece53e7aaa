#include "tests/support/scratch.hpp"

#include "core/base/error.hpp"
#include "platform/files.hpp"
#include "platform/folders.hpp"

namespace hairpin::test {

Scratch::Scratch() : path_(scratch_name_beside(std::filesystem::temp_directory_path() / "any")) {
  std::filesystem::create_directory(path_);
  std::filesystem::permissions(path_, std::filesystem::perms::owner_all);
}

Scratch::~Scratch() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

std::filesystem::path fixture(const std::string& name) {
  // In a build tree, content/ is a link into the checkout.
  return std::filesystem::canonical(content_folder()).parent_path() / "tests" / "fixtures" / name;
}

std::string error_of(const std::function<void()>& action) {
  try {
    action();
  } catch (const Error& error) {
    return error.what();
  }
  return "no error";
}

}  // namespace hairpin::test
