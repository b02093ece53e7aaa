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
