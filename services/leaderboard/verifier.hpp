#pragma once

#include <atomic>
#include <filesystem>
#include <stop_token>

#include <hairpin/v1/leaderboard.pb.h>

#include "core/replay/verify.hpp"
#include "platform/memory_file.hpp"
#include "services/leaderboard/check_queue.hpp"

namespace hairpin::leaderboard {

/// Verifies the races in the queue of checks. Each check runs in its own process, since Bullet
/// has globals, and a replay that crashes or hangs must not take the leaderboard with it. Replicas
/// share the work.
class Verifier {
 public:
  /// `program` is hairpin-replay-check. It is stopped if one race takes it over `time_limit`.
  Verifier(services::Database& database, std::filesystem::path program,
           std::chrono::milliseconds time_limit = std::chrono::minutes(30))
      : database_(database), program_(std::move(program)), time_limit_(time_limit) {}

  /// Returns false if no race was waiting. A race whose checker crashes is tried again, and after a
  /// few tries is marked `cannot_check`. Throws Error if the checker cannot start or the database
  /// fails, which does not count as a try.
  bool check_one(const std::stop_token& stop = {});

  std::int64_t races_verified() const { return races_verified_; }
  /// Races that were marked `mismatch` or `cannot_check`.
  std::int64_t races_failed() const { return races_failed_; }

 private:
  /// Both are empty if the checker crashed, or `stop` ended it.
  std::optional<replay::Verdict> verdict_on(const CheckClaim& claim, const std::stop_token& stop);
  std::optional<replay::Verdict> run(const std::string& race_id, const platform::MemoryFile& input,
                                     const std::stop_token& stop);

  services::Database& database_;
  std::filesystem::path program_;
  std::chrono::milliseconds time_limit_;
  std::atomic<std::int64_t> races_verified_ = 0;
  std::atomic<std::int64_t> races_failed_ = 0;
};

}  // namespace hairpin::leaderboard
