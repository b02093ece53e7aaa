#include "tools/stack/data_folder.hpp"

#include <climits>

#include <fcntl.h>
#include <nlohmann/json.hpp>

#include "core/base/digest.hpp"
#include "core/base/error.hpp"
#include "core/base/files.hpp"
#include "core/base/folders.hpp"
#include "core/base/json.hpp"

namespace hairpin::stack {
namespace {

constexpr const char* lock_name = "lock";
constexpr const char* secrets_name = "secrets.json";
constexpr const char* record_name = "running.json";

struct flock whole_file() {
  struct flock lock {};
  lock.l_type = F_WRLCK;
  return lock;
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
  if (struct flock lock = whole_file(); ::fcntl(lock_.get(), F_SETLK, &lock) != 0) {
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
  Json json{{"url", stack.url}};
  for (const ProcessRecord& process : stack.processes) {
    json["processes"].push_back(
        {{"name", process.name}, {"pid", process.pid}, {"admin_port", process.admin_port}});
  }
  write_file(path_ / record_name, dump_json(json));
}

std::filesystem::path default_data_folder() {
  return user_data_folder() / "server";
}

bool is_running(const std::filesystem::path& path) {
  const Descriptor file(::open((path / lock_name).c_str(), O_RDONLY | O_CLOEXEC));
  struct flock lock = whole_file();
  return file && ::fcntl(file.get(), F_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;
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
  StackRecord stack{json["url"].text(), {}};
  for (const JsonView& process : json["processes"].items(0, 1000)) {
    stack.processes.push_back({process["name"].text(), process["pid"].integer(0, INT_MAX),
                               process["admin_port"].integer(0, 65535)});
  }
  return stack;
}

}  // namespace hairpin::stack
