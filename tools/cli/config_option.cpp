#include "tools/cli/config_option.hpp"

#include <set>

#include <CLI/CLI.hpp>

#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "platform/files.hpp"
#include "tools/cli/config_file.hpp"
#include "tools/stack/service_settings.hpp"

namespace hairpin::cli {
namespace {

bool is_option_of(const CLI::App& up, const std::string& key) {
  return key != "config" && key != "json" && key != "help" &&
         up.get_option_no_throw("--" + key) != nullptr;
}

/// Makes a path relative to the file's folder. Any other value stays as it is.
std::string resolved_value(const ConfigEntry& entry, const std::filesystem::path& file) {
  static const std::set<std::string> paths{"data", "tracks", "tls-certificate", "tls-key"};
  if (!paths.contains(entry.key) || entry.value.empty()) {
    return entry.value;
  }
  const char* home = std::getenv("HOME");
  if (entry.value.starts_with("~/") && home != nullptr) {
    return home + entry.value.substr(1);
  }
  return absolute(file).parent_path() / entry.value;
}

void fill_option(CLI::Option& option, const std::string& value) {
  if (option.count() > 0) {
    return;  // The command line wins.
  }
  try {
    option.add_result(value)->run_callback();
  } catch (const CLI::ParseError& error) {
    throw Error("{}.", std::string_view(error.what()).substr(error.what()[0] == '-' ? 2 : 0));
  }
}

void apply_config(const std::filesystem::path& file, CLI::App& command, const CLI::App& up,
                  stack::StackSettings& settings) {
  const bool is_up = &command == &up;
  stack::ServiceSettings services;
  for (const ConfigEntry& entry : read_config(read_file(file, mebibyte / 16), file.string())) {
    try {
      if (is_up) {
        stack::check_setting_text(entry.key, entry.value);
      }
      if (!is_option_of(up, entry.key)) {
        services.check(entry.key, entry.value);
        settings.service_settings[entry.key] = entry.value;
      } else if (is_up || entry.key == "data") {
        fill_option(*command.get_option("--" + entry.key), resolved_value(entry, file));
      }
    } catch (const Error& error) {
      throw Error("{}, line {}: {}", file.string(), entry.line, error.what());
    }
  }
  settings.config = file;
}

void add_config_below(CLI::App& parent, const CLI::App& up, stack::StackSettings& settings) {
  for (CLI::App* command : parent.get_subcommands([](CLI::App*) { return true; })) {
    add_config_below(*command, up, settings);
    if (command->get_option_no_throw("--data") == nullptr) {
      continue;
    }
    CLI::Option* config = command->add_option_function<std::string>(
        "--config",
        [command, &up, &settings](const std::string& file) {
          apply_config(file, *command, up, settings);
        },
        command == &up ? "A file of these options, and of the services' settings"
                       : "The file that `up` was given, in place of --data");
    config->type_name("FILE");
    if (CLI::Option* database = command->get_option_no_throw("--database")) {
      config->excludes(database);
    }
  }
}

}  // namespace

void add_config_options(CLI::App& app, stack::StackSettings& settings) {
  add_config_below(app, *app.get_subcommand("up"), settings);
}

}  // namespace hairpin::cli
