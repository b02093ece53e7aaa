#include "tools/stack/stores.hpp"

#include <sstream>

#include <fcntl.h>
#include <pwd.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "platform/files.hpp"
#include "platform/memory_file.hpp"

namespace hairpin::stack {
namespace {

namespace fs = std::filesystem;

fs::path find_program(const std::string& name, const std::string& package) {
  const char* variable = std::getenv("PATH");
  std::istringstream folders(fmt::format("{}:/usr/bin", variable == nullptr ? "" : variable));
  for (std::string folder; std::getline(folders, folder, ':');) {
    if (fs::path path = fs::path(folder) / name;
        path.is_absolute() && ::access(path.c_str(), X_OK) == 0) {
      return path;
    }
  }
  throw Error("{} is not installed. Install the package {}.", name, package);
}

/// Debian keeps each major version apart, and a database opens only with its own.
fs::path postgres_programs(const fs::path& cluster) {
  const fs::path versions = "/usr/lib/postgresql";
  std::int64_t chosen = 0;
  std::error_code ignored;
  if (fs::exists(cluster / "PG_VERSION", ignored)) {
    chosen = parse_integer(trimmed(read_file(cluster / "PG_VERSION"))).value_or(0);
  } else {
    for (const auto& entry : fs::directory_iterator(versions, ignored)) {
      if (fs::exists(entry.path() / "bin/initdb")) {
        chosen = std::max(chosen, parse_integer(entry.path().filename().string()).value_or(0));
      }
    }
  }
  const fs::path folder = versions / std::to_string(chosen) / "bin";
  return fs::exists(folder / "initdb")
             ? folder
             : fs::canonical(find_program("initdb", chosen == 0
                                                        ? "postgresql"
                                                        : fmt::format("postgresql-{}", chosen)))
                   .parent_path();
}

/// PostgreSQL refuses to run as root.
std::optional<platform::SystemUser> postgres_identity(const fs::path& cluster) {
  if (::geteuid() != 0) {
    return std::nullopt;
  }
  if (struct stat status{}; ::stat(cluster.c_str(), &status) == 0 && status.st_uid != 0) {
    return platform::SystemUser{status.st_uid, status.st_gid};
  }
  for (const char* name : {"postgres", "nobody"}) {
    if (const passwd* user = ::getpwnam(name)) {
      return platform::SystemUser{user->pw_uid, user->pw_gid};
    }
  }
  throw Error("PostgreSQL cannot run as root, and there is no user \"postgres\" to run it as.");
}

/// A path by way of an open descriptor needs no right to the folders above. That lets the user
/// "postgres" work under /root, or any private folder, without opening it up.
std::string path_through(int descriptor) {
  return fmt::format("/proc/self/fd/{}", descriptor);
}

Descriptor open_folder(const fs::path& path) {
  Descriptor folder(::open(path.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  if (!folder) {
    throw Error("Cannot open {}: {}.", path.string(), last_system_error());
  }
  return folder;
}

/// Runs initdb under a temporary name, so that an interrupted first start leaves nothing broken.
void create_cluster(const fs::path& cluster, const std::string& password, Command command) {
  const fs::path unfinished = cluster.string() + ".new";
  fs::remove_all(unfinished);
  fs::create_directory(unfinished);
  const Descriptor folder = open_folder(unfinished);
  const platform::MemoryFile password_file(password);
  if (command.run_as && ::fchown(folder.get(), command.run_as->user, command.run_as->group) != 0) {
    throw Error("Cannot prepare {}: {}.", unfinished.string(), last_system_error());
  }
  command.name = "initdb";
  command.arguments = {postgres_programs(cluster) / "initdb",
                       "--pgdata=" + path_through(folder.get()),
                       "--pwfile=" + path_through(password_file.descriptor()),
                       "--username=hairpin",
                       "--auth=scram-sha-256",
                       "--encoding=UTF8",
                       "--locale=C",
                       "--no-instructions"};
  command.inherited = {folder.get(), password_file.descriptor()};
  run_to_end(command);
  fs::rename(unfinished, cluster);
}

}  // namespace

std::string postgres_url(const std::string& password, int port) {
  return fmt::format(
      "postgresql://hairpin:{}@127.0.0.1:{}/postgres?connect_timeout=3&sslmode=disable", password,
      port);
}

fs::path postgres_client(const std::string& name) {
  return find_program(name, "postgresql-client");
}

Store prepare_postgres(const DataFolder& data, const std::string& password, int port) {
  const fs::path cluster = data.path() / "postgres";
  Store store;
  store.url = postgres_url(password, port);
  Command& command = store.command;
  command.name = "postgres";
  command.log = data.log(command.name);
  command.run_as = postgres_identity(cluster);
  command.environment = {{"LC_ALL", "C"}};
  command.stop_signal =
      platform::StopSignal::interrupt;  // SIGTERM would wait for every client to leave.
  if (!fs::exists(cluster)) {
    create_cluster(cluster, password, command);
  }
  store.folder = open_folder(cluster);
  command.inherited = {store.folder.get()};
  command.arguments = {postgres_programs(cluster) / "postgres", "-D",
                       path_through(store.folder.get()),        fmt::format("--port={}", port),
                       "--listen_addresses=127.0.0.1",          "--unix_socket_directories="};
  return store;
}

Store prepare_redis(const DataFolder& data, const std::string& password, int port) {
  const fs::path folder = data.path() / "redis";
  fs::create_directory(folder);
  fs::permissions(folder, fs::perms::owner_all);
  // The services get no more rights than a hosted Redis would give them.
  write_file(folder / "redis.conf",
             fmt::format("bind 127.0.0.1\nport {0}\nrequirepass {1}\nappendonly yes\nsave \"\"\n"
                         "user hairpin on >{1} ~* +@all -@dangerous\n",
                         port, password),
             Readers::owner);
  Store store;
  store.url = fmt::format("redis://hairpin:{}@127.0.0.1:{}", password, port);
  store.command.name = "redis";
  store.command.log = data.log("redis");
  store.command.arguments = {find_program("redis-server", "redis-server"), folder / "redis.conf",
                             "--dir", folder};
  return store;
}

}  // namespace hairpin::stack
