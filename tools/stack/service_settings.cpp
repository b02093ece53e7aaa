#include "tools/stack/service_settings.hpp"

#include <algorithm>
#include <set>

#include "core/base/address.hpp"
#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "platform/folders.hpp"
#include "platform/pipe.hpp"
#include "platform/process.hpp"
#include "services/common/addresses.hpp"
#include "transport/listing.hpp"

namespace hairpin::stack {
namespace {

/// Returns the names of a service's settings. Throws Error if it refuses one in `given`.
std::vector<std::string> list_settings(const std::string& service, platform::Environment given) {
  platform::Environment environment = platform::own_environment();
  std::erase_if(environment, [](const auto& each) { return each.first.starts_with("HAIRPIN_"); });
  environment.merge(given);
  platform::Pipe output;
  platform::Process process(
      {.arguments = {program_folder() / ("hairpin-" + service), "--list-settings"},
       .environment = environment,
       .output = output.writing_end(),
       .errors = output.writing_end()});
  output.close_writing_end();
  std::vector<std::string> lines;
  while (const std::optional<std::string> line = output.read_line()) {
    lines.push_back(*line);
  }
  if (!process.wait().succeeded()) {
    throw Error("{}", lines.empty() ? "hairpin-" + service + " failed." : lines.back());
  }
  return lines;
}

/// These join the stack's parts together.
bool is_chosen_by_up(const std::string& name) {
  static const std::set<std::string> chosen{
      "admin-listen", "advertise",   "agones",         "cluster-secret", "database",  "leaderboard",
      "lobby",        "matchmaking", "operator-token", "redis",          "udp-listen"};
  return chosen.contains(name);
}

}  // namespace

std::string variable_of_setting(const std::string& name) {
  std::string variable = "HAIRPIN_";
  for (const char letter : name) {
    variable += letter == '-' ? '_' : static_cast<char>(std::toupper(letter));
  }
  return variable;
}

void check_setting_text(const std::string& name, const std::string& value) {
  try {
    if (name == "trusted-proxies" || name == "unlimited-addresses" ||
        name == "directory-networks") {
      const services::Networks networks(value);
    } else if (name == "server-name") {
      transport::check_server_name(value);
    } else if ((name == "announce-to" || name == "public-url") && !value.empty()) {
      transport::listed_url(value);
    } else if (name == "listen" || (name == "public-address" && !value.empty())) {
      const bool has_port = value.find(':') != std::string::npos && !services::parse_ip(value);
      if (value.empty() || has_port || value.find_first_of("/ ,") != std::string::npos) {
        throw Error("\"{}\" must be one name or IP address, with no port.", excerpt(value));
      }
    }
  } catch (const Error& error) {
    throw Error("{}: {}", name, error.what());
  }
}

void ServiceSettings::check(const std::string& name, const std::string& value) {
  if (services_.empty()) {
    for (const char* service :
         {"gateway", "lobby", "matchmaking", "leaderboard", "race-instance"}) {
      for (const std::string& setting : list_settings(service, {})) {
        services_.emplace(setting, service);
      }
    }
  }
  if (!services_.contains(name)) {
    throw Error(
        "there is no setting \"{}\". The settings are the options of `hairpin up` and of the "
        "services, without their dashes in front.",
        excerpt(name));
  }
  if (is_chosen_by_up(name)) {
    throw Error("`hairpin up` chooses \"{}\" by itself. Remove the line.", name);
  }
  list_settings(services_.at(name), {{variable_of_setting(name), value}});
}

}  // namespace hairpin::stack
