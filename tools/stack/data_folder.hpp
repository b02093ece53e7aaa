#pragma once

// Where a stack keeps its stores, secrets and logs, and its note of what is running.

#include <filesystem>
#include <string>
#include <vector>

#include "platform/descriptor.hpp"

namespace hairpin::stack {

struct Secrets {
  std::string postgres;
  std::string redis;
  std::string cluster;

  /// Made from the cluster secret, which it does not give away.
  std::string operator_token() const;
};

struct ProcessRecord {
  std::string name;
  int pid = 0;         ///< 0 while it is down.
  int admin_port = 0;  ///< 0 for the two stores.
};

struct StackRecord {
  std::string url;
  /// The gateway's address. `url` may have a public name, which need not lead here from inside.
  std::string listen;
  std::vector<ProcessRecord> processes;
};

/// Held by one stack at a time.
class DataFolder {
 public:
  /// Makes the folder if need be. Throws Error if another stack has it.
  explicit DataFolder(const std::filesystem::path& path);
  DataFolder(const DataFolder&) = delete;
  DataFolder& operator=(const DataFolder&) = delete;
  ~DataFolder();

  const std::filesystem::path& path() const { return path_; }
  std::filesystem::path log(const std::string& name) const {
    return path_ / "logs" / (name + ".log");
  }

  /// Generated on first use, and readable only by their owner.
  Secrets secrets() const;

  /// Once the stack is up. Throws Error if it cannot be written.
  void record(const StackRecord& stack) const;

  /// After each restart. It writes nothing to the disk, which may be full.
  void record_pids(const StackRecord& stack) const;

 private:
  std::filesystem::path path_;
  Descriptor lock_;
};

std::filesystem::path default_data_folder();

/// Those that a stack in `path` has generated. Throws Error if they cannot be read.
Secrets read_secrets(const std::filesystem::path& path);

bool is_running(const std::filesystem::path& path);

/// What the stack in `path` last recorded. Throws Error if none is running there.
StackRecord running_stack(const std::filesystem::path& path);

}  // namespace hairpin::stack
