#include "tools/stack/stack.hpp"

#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "core/track/track_folder.hpp"
#include "platform/folders.hpp"
#include "services/common/addresses.hpp"
#include "services/common/migrations.hpp"
#include "services/common/redis.hpp"
#include "tools/stack/log_file.hpp"
#include "tools/stack/ports.hpp"
#include "tools/stack/service_settings.hpp"
#include "tools/stack/stores.hpp"
#include "tools/stack/supervisor.hpp"
#include "transport/http_client.hpp"

namespace hairpin::stack {
namespace {

constexpr const char* loopback = "127.0.0.1";

using Environment = std::map<std::string, std::string>;

PublicPorts choose_public_ports(const StackSettings& settings) {
  const auto choose = [&](int offset, Protocol protocol) {
    if (settings.port == 0) {
      return pick_port(settings.listen, protocol);
    }
    const int port = settings.port + offset;
    if (port > 65535 || !port_is_free(settings.listen, port, protocol)) {
      throw Error("{} {} is {}. Stop the other server, or pass --port.",
                  protocol == Protocol::tcp ? "Port" : "UDP port", port,
                  port > 65535 ? "out of range" : "in use");
    }
    return port;
  };
  PublicPorts ports{choose(0, Protocol::tcp), {}};
  for (int instance = 1; instance <= settings.instances; ++instance) {
    ports.udp.push_back(choose(instance, Protocol::udp));
  }
  return ports;
}

std::string url_of(const StackSettings& settings, int port) {
  const bool tls = !settings.certificate.empty();
  const bool everywhere = settings.listen == "0.0.0.0" || settings.listen == "::";
  if (!settings.public_address.empty() && (tls || !settings.on_loopback())) {
    return Address{settings.public_address, port, tls}.url();
  }
  return Address{everywhere ? loopback : settings.listen, port, tls}.url();
}

/// What every service is given, besides the variables of this process.
Environment shared_environment(const StackSettings& settings, const Secrets& secrets, int port) {
  Environment environment{{"HAIRPIN_CLUSTER_SECRET", secrets.cluster}};
  for (const auto& [name, value] : settings.service_settings) {
    const std::string variable = variable_of_setting(name);
    const char* given = std::getenv(variable.c_str());
    environment[variable] = given == nullptr ? value : given;
  }
  if (!settings.public_address.empty() && std::getenv("HAIRPIN_PUBLIC_URL") == nullptr) {
    environment.emplace("HAIRPIN_PUBLIC_URL", url_of(settings, port));
  }
  return environment;
}

/// Starts the services, and remembers their admin ports.
class Launcher {
 public:
  Launcher(Supervisor& supervisor, const DataFolder& data, Environment shared)
      : supervisor_(supervisor), data_(data), shared_(std::move(shared)) {}

  /// Returns the address that it serves on: a private one, unless `environment` names another.
  std::string start(const std::string& name, Environment environment,
                    const std::string& log_suffix = {}) {
    const int admin_port = pick_port(loopback, Protocol::tcp);
    admin_ports_[supervisor_.children().size()] = admin_port;
    environment.insert(
        {{"HAIRPIN_LISTEN", Address{loopback, pick_port(loopback, Protocol::tcp)}.text()},
         {"HAIRPIN_ADMIN_LISTEN", Address{loopback, admin_port}.text()}});
    for (const auto& [variable, value] : shared_) {
      environment[variable] = value;
    }
    supervisor_.start({name,
                       {program_folder() / ("hairpin-" + name)},
                       environment,
                       data_.log(name + log_suffix),
                       {},
                       {},
                       platform::StopSignal::interrupt});  // Without waiting for races to finish.
    return environment["HAIRPIN_LISTEN"];
  }

  StackRecord record(const std::string& url, const std::string& listen) const {
    StackRecord stack{url, listen, {}};
    for (const Supervisor::Child& child : supervisor_.children()) {
      const auto admin = admin_ports_.find(stack.processes.size());
      stack.processes.push_back(
          {child.command.name, child.pid, admin == admin_ports_.end() ? 0 : admin->second});
    }
    return stack;
  }

 private:
  Supervisor& supervisor_;
  const DataFolder& data_;
  Environment shared_;
  std::map<std::size_t, int> admin_ports_;  ///< By child.
};

void start_services(Launcher& launcher, const StackSettings& settings, const PublicPorts& ports,
                    const std::string& database_url, const std::string& redis_url,
                    const Secrets& secrets) {
  const Environment::value_type database{"HAIRPIN_DATABASE", database_url};
  const Environment::value_type redis{"HAIRPIN_REDIS", redis_url};
  Environment leaderboard_settings{database, redis};
  if (!settings.tracks.empty()) {
    leaderboard_settings["HAIRPIN_TRACKS"] = std::filesystem::absolute(settings.tracks);
  }
  if (settings.on_loopback()) {
    leaderboard_settings["HAIRPIN_RANK_BOTS"] = "true";
  }
  const Environment::value_type leaderboard{"HAIRPIN_LEADERBOARD",
                                            launcher.start("leaderboard", leaderboard_settings)};
  for (std::size_t i = 0; i < ports.udp.size(); ++i) {
    launcher.start("race-instance",
                   {redis,
                    leaderboard,
                    {"HAIRPIN_UDP_LISTEN", Address{settings.listen, ports.udp[i]}.text()},
                    {"HAIRPIN_PUBLIC_ADDRESS", settings.public_address}},
                   fmt::format("-{}", i + 1));
  }
  const Environment::value_type matchmaking{"HAIRPIN_MATCHMAKING",
                                            launcher.start("matchmaking", {redis, leaderboard})};
  const Environment::value_type database_folder{"HAIRPIN_DATABASE_FOLDER",
                                                absolute(settings.data) / "postgres"};
  Environment gateway{leaderboard,
                      matchmaking,
                      {"HAIRPIN_LOBBY", launcher.start("lobby", {database, database_folder, redis,
                                                                 matchmaking, leaderboard})},
                      {"HAIRPIN_LISTEN", Address{settings.listen, ports.tcp}.text()},
                      {"HAIRPIN_OPERATOR_TOKEN", secrets.operator_token()}};
  if (std::getenv("HAIRPIN_UNLIMITED_ADDRESSES") == nullptr) {
    gateway["HAIRPIN_UNLIMITED_ADDRESSES"] = "127.0.0.0/8,::1";  // The host's own bots.
  }
  if (!settings.trusted_proxies.empty()) {
    gateway["HAIRPIN_TRUSTED_PROXIES"] = settings.trusted_proxies;
  }
  if (!settings.certificate.empty()) {
    gateway["HAIRPIN_TLS_CERTIFICATE"] = absolute(settings.certificate);
    gateway["HAIRPIN_TLS_KEY"] =
        absolute(settings.key.empty() ? settings.certificate : settings.key);
  }
  launcher.start("gateway", gateway);
}

void check_ready(const StackRecord& stack) {
  for (const ProcessRecord& process : stack.processes) {
    if (process.admin_port != 0) {
      const auto reply = transport::http_call({loopback, process.admin_port}, {"/readyz", {}, {}});
      if (reply.status != 200) {
        throw Error("{} says: {}", process.name, trimmed(reply.body));
      }
    }
  }
}

/// The leaderboard skips a broken track too, but says so only in its log.
void check_tracks(const std::filesystem::path& tracks) {
  const auto folders = track::list_tracks(tracks);
  if (folders.empty() && std::filesystem::exists(tracks / "track.json")) {
    throw Error("{} is one track. Pass the folder that holds it as --tracks.", tracks.string());
  }
  for (const std::filesystem::path& folder : folders) {
    try {
      track::load_track(folder);
    } catch (const std::exception& error) {
      warn(fmt::format("Skipping the track {}: {}", folder.filename().string(), error.what()));
    }
  }
}

void check_proxies(const std::string& list) {
  try {
    const services::Networks proxies(list);
  } catch (const Error& error) {
    throw Error("--trusted-proxies: {}", error.what());
  }
}

}  // namespace

void run_stack(const StackSettings& settings,
               const std::function<void(const StackRecord&, const PublicPorts&)>& ready) {
  check_proxies(settings.trusted_proxies);
  if (!settings.tracks.empty()) {
    check_tracks(settings.tracks);
  }
  const DataFolder data(settings.data);
  const PublicPorts ports = choose_public_ports(settings);
  const Secrets secrets = data.secrets();
  const Store postgres =
      prepare_postgres(data, secrets.postgres, pick_port(loopback, Protocol::tcp));
  const Store redis = prepare_redis(data, secrets.redis, pick_port(loopback, Protocol::tcp));

  Supervisor supervisor;
  supervisor.start(postgres.command);
  supervisor.start(redis.command);
  if (!supervisor.wait_until([&] {
        services::Redis(redis.url).command({"PING"});
        services::Database(postgres.url).query("SELECT 1");
      })) {
    return;
  }
  {
    services::Database database(postgres.url);
    services::Schema().migrate(database);
  }

  Launcher launcher(supervisor, data, shared_environment(settings, secrets, ports.tcp));
  start_services(launcher, settings, ports, postgres.url, redis.url, secrets);
  const auto record = [&] { return launcher.record(url_of(settings, ports.tcp), settings.listen); };
  if (supervisor.wait_until([&] { check_ready(record()); })) {
    data.record(record());
    ready(record(), ports);
    supervisor.supervise([&] { data.record_pids(record()); });
  }
}

}  // namespace hairpin::stack
