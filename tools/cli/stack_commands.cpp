#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "client/api/gateway.hpp"
#include "core/base/text.hpp"
#include "services/common/migrations.hpp"
#include "services/common/refusal.hpp"
#include "tools/cli/commands.hpp"
#include "tools/stack/backup.hpp"
#include "transport/http_client.hpp"

namespace hairpin::cli {
namespace {

Address gateway_at(const stack::StackRecord& stack) {
  const std::map<std::string, std::string> loopbacks{{"0.0.0.0", "127.0.0.1"}, {"::", "::1"}};
  return {.host = loopbacks.contains(stack.listen) ? loopbacks.at(stack.listen) : stack.listen,
          .port = parse_server_url(stack.url).port,
          .own = true};
}

/// Returns the gateway's key, or an empty string if other machines cannot reach it or it is down.
std::string key_for_players(const stack::StackRecord& stack) {
  stack::StackSettings settings;
  settings.listen = stack.listen;
  if (settings.on_loopback()) {
    return "";
  }
  try {
    const Json version = api::Gateway(gateway_at(stack)).call("GET", "/api/v1/version", {}, {});
    return JsonView(version, "The gateway's answer")["tls_key"].text();
  } catch (const Error&) {
    return "";
  }
}

/// Returns 0 if the instance does not answer, since it then runs no races.
int races_running(const stack::ProcessRecord& instance) {
  try {
    const std::string page =
        transport::http_call({"127.0.0.1", instance.admin_port}, {"/metrics", {}, {}}).body;
    constexpr std::string_view label = "\nhairpin_races ";
    const std::size_t start = page.find(label) + label.size();
    return static_cast<int>(
        parse_double(page.substr(start, page.find('\n', start) - start)).value_or(0));
  } catch (const Error&) {
    return 0;
  }
}

void describe(const stack::StackRecord& stack, const std::string& last_lines, Json json,
              Output& output) {
  std::string text;
  json["url"] = stack.url;
  for (const stack::ProcessRecord& process : stack.processes) {
    Json& entry =
        json["processes"].emplace_back(Json{{"name", process.name}, {"pid", process.pid}});
    text += fmt::format("{:<14} {:>8}", process.name,
                        process.pid == 0 ? "down" : std::to_string(process.pid));
    if (process.admin_port != 0) {
      entry["admin_url"] = Address{"127.0.0.1", process.admin_port}.url();
    }
    if (process.name == "race-instance") {
      entry["races"] = races_running(process);
      text += fmt::format("  races: {}", entry["races"].get<int>());
    }
    text += '\n';
  }
  if (const std::string key = key_for_players(stack); !key.empty()) {
    json["tls_key"] = key;
    text += fmt::format("Players can know this server by its key, {}\n", key);
  }
  output.result(json, text + last_lines);
}

void run_and_report(const stack::StackSettings& settings, Output& output) {
  stack::run_stack(settings, [&](const stack::StackRecord& stack, const stack::PublicPorts& ports) {
    if (!settings.on_loopback()) {
      fmt::print(stderr, "Open these ports to players: TCP {}, and UDP {}.\n", ports.tcp,
                 fmt::join(ports.udp, ", "));
    }
    describe(stack,
             fmt::format("Data and logs are in {}.\nHairpin is ready at {}. Ctrl-C stops it.\n",
                         settings.data.string(), stack.url),
             {{"ports", {{"tcp", ports.tcp}, {"udp", ports.udp}}}}, output);
  });
}

}  // namespace

void up(stack::StackSettings settings, Output& output) {
  settings.data = data_folder(settings.data);
  try {
    run_and_report(settings, output);
  } catch (const Error& error) {
    if (settings.config.empty()) {
      throw;
    }
    throw Error("With the settings in {}: {}", settings.config.string(), error.what());
  }
}

void status(const std::filesystem::path& data, Output& output) {
  const stack::StackRecord stack = stack::running_stack(data_folder(data));
  describe(stack, fmt::format("Hairpin is running at {}.\n", stack.url), {}, output);
}

Address own_gateway(const std::filesystem::path& data) {
  const stack::StackRecord stack = stack::running_stack(data);
  return gateway_at(stack);
}

void backup(const BackupCommand& command, Output& output) {
  const auto save = [&](const std::string& url) { stack::back_up(url, command.file); };
  if (command.database_url.empty()) {
    stack::read_secrets(
        // Refuse a mistyped folder, which would otherwise be made and backed up empty.
        data_folder(command.data));
    stack::with_database(data_folder(command.data), true, save);
  } else {
    save(command.database_url);
  }
  const std::uintmax_t bytes = file_size(command.file);
  output.result({{"file", command.file}, {"bytes", bytes}},
                fmt::format("Saved {} bytes to {}.\n", bytes, command.file.string()));
}

void restore(const BackupCommand& command, Output& output) {
  const auto load = [&](const std::string& url) { stack::restore(url, command.file); };
  command.database_url.empty() ? stack::with_database(data_folder(command.data), false, load)
                               : load(command.database_url);
  output.result({{"restored", true}}, fmt::format("Restored {}.\n", command.file.string()));
}

void migrate(const std::string& database_url, Output& output) {
  services::Database database(database_url);
  const auto applied = services::Schema().migrate(database);
  output.result({{"applied", applied}},
                applied.empty() ? "The database is up to date.\n"
                                : fmt::format("Applied {}.\n", fmt::join(applied, ", ")));
}

}  // namespace hairpin::cli
