#include "services/common/options.hpp"

#include <CLI/CLI.hpp>

#include "core/base/error.hpp"
#include "core/base/version.hpp"

namespace hairpin::services {
namespace {

std::string variable_for(std::string name) {
  for (char& letter : name) {
    letter = letter == '-' ? '_' : static_cast<char>(std::toupper(letter));
  }
  return "HAIRPIN_" + name;
}

/// For `hairpin up`, which checks its file this way. It reads the variables that are set, requires
/// none, and prints the name of every setting.
void list_settings(CLI::App& app) {
  const auto settings =
      app.get_options([](CLI::Option* each) { return !each->get_envname().empty(); });
  for (CLI::Option* setting : settings) {
    setting->required(false);
  }
  try {
    app.parse(std::vector<std::string>());
  } catch (const CLI::ParseError& error) {
    throw Error("{}.", error.what());
  }
  for (const CLI::Option* setting : settings) {
    fmt::print("{}\n", setting->get_single_name());
  }
}

}  // namespace

Options::Options(const std::string& program, const std::string& description)
    : app_(std::make_unique<CLI::App>(description, program)) {
  app_->set_version_flag("--version", std::string(version()));
}

Options::~Options() = default;

void Options::add(const std::string& name, std::string& value, const std::string& help) {
  app_->add_option("--" + name, value, help)->envname(variable_for(name))->capture_default_str();
}

void Options::add(const std::string& name, int& value, int low, int high, const std::string& help) {
  app_->add_option("--" + name, value, help)
      ->envname(variable_for(name))
      ->check(CLI::Range(low, high))
      ->capture_default_str();
}

void Options::add(const std::string& name, bool& value, const std::string& help) {
  app_->add_flag("--" + name, value, help)->envname(variable_for(name));
}

void Options::require(const std::string& name, std::string& value, const std::string& help) {
  app_->add_option("--" + name, value, help)->envname(variable_for(name))->required();
}

bool Options::parse(int argc, char** argv) {
  if (argc == 2 && std::string_view(argv[1]) == "--list-settings") {
    list_settings(*app_);
    return false;
  }
  try {
    app_->parse(argc, argv);
    return true;
  } catch (const CLI::Success& done) {
    app_->exit(done);
    return false;
  } catch (const CLI::ParseError& error) {
    throw Error("{}. See --help.", error.what());
  }
}

}  // namespace hairpin::services
