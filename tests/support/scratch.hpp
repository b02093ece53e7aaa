#pragma once

#include <filesystem>
#include <functional>
#include <string>

namespace hairpin::test {

/// A new, private folder that is removed with all that it holds.
class Scratch {
 public:
  Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();

  const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
};

/// A file under tests/fixtures.
std::filesystem::path fixture(const std::string& name);

/// The message of the Error that `action` throws, or "no error".
std::string error_of(const std::function<void()>& action);

}  // namespace hairpin::test
