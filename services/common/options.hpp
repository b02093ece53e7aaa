#pragma once

#include <memory>
#include <optional>
#include <string>

namespace CLI {
class App;
}

namespace hairpin::services {

/// A service's settings. Each is a flag, such as --rank-bots, and a variable, HAIRPIN_RANK_BOTS.
/// The value that it has when it is added is its default.
class Options {
 public:
  Options(const std::string& program, const std::string& description);
  Options(const Options&) = delete;
  Options& operator=(const Options&) = delete;
  ~Options();

  void add(const std::string& name, std::string& value, const std::string& help);
  void add(const std::string& name, int& value, int low, int high, const std::string& help);
  void add(const std::string& name, bool& value, const std::string& help);

  /// Adds a setting that must be given. Use it for secrets, so that there is no default to forget
  /// to change.
  void require(const std::string& name, std::string& value, const std::string& help);

  /// Returns false if it printed the help or the version. Throws Error for a bad or missing
  /// setting.
  bool parse(int argc, char** argv);

 private:
  std::unique_ptr<CLI::App> app_;
};

}  // namespace hairpin::services
