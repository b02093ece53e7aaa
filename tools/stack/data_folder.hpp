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

  /// Derives the operator's token from the cluster secret, which the token does not reveal.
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

/// A stack's data folder, which is locked for as long as this object lives.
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

  /// Reads the secrets. They are generated on first use, and only their owner can read the file.
  Secrets secrets() const;

  /// Records a stack that has come up. Throws Error if the record cannot be written.
  void record(const StackRecord& stack) const;

  /// Records the process ids after a restart. It writes nothing to the disk, which may be full.
  void record_pids(const StackRecord& stack) const;

 private:
  std::filesystem::path path_;
  Descriptor lock_;
};

std::filesystem::path default_data_folder();

/// Reads the secrets that a stack in `path` has generated. Throws Error if they cannot be read.
Secrets read_secrets(const std::filesystem::path& path);

bool is_running(const std::filesystem::path& path);

/// What the stack in `path` last recorded. Throws Error if none is running there.
StackRecord running_stack(const std::filesystem::path& path);

}  // namespace hairpin::stack
