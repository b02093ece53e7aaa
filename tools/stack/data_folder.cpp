#include "tools/stack/data_folder.hpp"

#include <optional>

#include <fcntl.h>
#include <nlohmann/json.hpp>

#include "core/base/digest.hpp"
#include "core/base/error.hpp"
#include "core/base/json.hpp"
#include "platform/files.hpp"
#include "platform/folders.hpp"

namespace hairpin::stack {
namespace {

constexpr const char* lock_name = "lock";
constexpr const char* secrets_name = "secrets.json";
constexpr const char* record_name = "running.json";

// The lock file is empty, and only the locks on it mean anything. The stack holds its first byte.
// Each process has a range further on, where the stack holds as many bytes as that process's id.
// Locks need no room on the disk, so `hairpin status` stays true when there is none.
constexpr off_t range_per_process = off_t{1} << 32;

off_t range_of(std::size_t process) {
  return static_cast<off_t>(process + 1) * range_per_process;
}

struct flock byte_range(off_t start, off_t length, short type = F_WRLCK) {
  struct flock lock {};
  lock.l_type = type;
  lock.l_start = start;
  lock.l_len = length;
  return lock;
}

bool set_lock(const Descriptor& file, struct flock lock) {
  return ::fcntl(file.get(), F_SETLK, &lock) == 0;
}

/// The length of the lock that another process holds on the byte at `start`, if one does.
std::optional<off_t> lock_at(const std::filesystem::path& folder, off_t start) {
  const Descriptor file(::open((folder / lock_name).c_str(), O_RDONLY | O_CLOEXEC));
  struct flock lock = byte_range(start, 1);
  const bool held = file && ::fcntl(file.get(), F_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;
  return held ? std::optional(lock.l_len) : std::nullopt;
}

}  // namespace

DataFolder::DataFolder(const std::filesystem::path& path) : path_(std::filesystem::absolute(path)) {
  std::error_code fault;
  std::filesystem::create_directories(path_ / "logs", fault);
  lock_ = Descriptor(::open((path_ / lock_name).c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0644));
  if (!lock_) {
    throw Error("Cannot keep data in {}: {}. Pass --data.", path_.string(),
                fault ? fault.message() : last_system_error());
  }
  if (!set_lock(lock_, byte_range(0, 1))) {
    throw Error("A stack is already running in {}. Stop it, or pass --data.", path_.string());
  }
  std::filesystem::remove(path_ / record_name);
}

DataFolder::~DataFolder() {
  std::error_code ignored;
  std::filesystem::remove(path_ / record_name, ignored);
}

Secrets DataFolder::secrets() const {
  const auto file = path_ / secrets_name;
  if (!std::filesystem::exists(file)) {
    if (std::filesystem::exists(path_ / "postgres")) {
      throw Error("{} is missing, and the database cannot be opened without it. Put it back.",
                  file.string());
    }
    Json fresh{{"version", 1}};
    for (const char* name : {"postgres", "redis", "cluster"}) {
      fresh[name] = to_hex(secure_random(24));
    }
    write_file(file, fresh.dump(2) + "\n", Readers::owner);
  }
  return read_secrets(path_);
}

std::string Secrets::operator_token() const {
  return to_hex(digest("operator " + cluster));
}

Secrets read_secrets(const std::filesystem::path& path) {
  const auto file = path / secrets_name;
  const Json parsed = parse_json(read_file(file), file.string());
  const JsonView json(parsed, file.string());
  json.require_version(1);
  return {json["postgres"].text(), json["redis"].text(), json["cluster"].text()};
}

void DataFolder::record(const StackRecord& stack) const {
  Json json{{"url", stack.url}, {"listen", stack.listen}};
  for (const ProcessRecord& process : stack.processes) {
    json["processes"].push_back({{"name", process.name}, {"admin_port", process.admin_port}});
  }
  record_pids(stack);
  write_file(path_ / record_name, dump_json(json));
}

void DataFolder::record_pids(const StackRecord& stack) const {
  for (std::size_t i = 0; i < stack.processes.size(); ++i) {
    const int pid = stack.processes[i].pid;
    if (pid != 0) {
      set_lock(lock_, byte_range(range_of(i), pid));
    }
    set_lock(lock_, byte_range(range_of(i) + pid, range_per_process - pid, F_UNLCK));
  }
}

std::filesystem::path default_data_folder() {
  return user_data_folder() / "server";
}

bool is_running(const std::filesystem::path& path) {
  return lock_at(path, 0).has_value();
}

StackRecord running_stack(const std::filesystem::path& path) {
  if (!is_running(path)) {
    throw Error("No stack is running in {}. Start one with `hairpin up`, or pass --data.",
                path.string());
  }
  if (!std::filesystem::exists(path / record_name)) {
    throw Error("The stack in {} is still starting.", path.string());
  }
  const Json parsed = parse_json(read_file(path / record_name), record_name);
  const JsonView json(parsed, record_name);
  StackRecord stack{json["url"].text(), json["listen"].text(), {}};
  for (const JsonView& process : json["processes"].items(0, 1000)) {
    const off_t pid = lock_at(path, range_of(stack.processes.size())).value_or(0);
    stack.processes.push_back(
        {process["name"].text(), static_cast<int>(pid), process["admin_port"].integer(0, 65535)});
  }
  return stack;
}

}  // namespace hairpin::stack
