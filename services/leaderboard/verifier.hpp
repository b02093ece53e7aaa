#pragma once

#include <atomic>
#include <filesystem>

#include <hairpin/v1/leaderboard.pb.h>

#include "services/common/postgres.hpp"

namespace hairpin::leaderboard {

/// Checks the races that are up for it, each in a process of its own: Bullet has globals, and a
/// replay that crashes or hangs must not take the leaderboard with it. Replicas share the work.
class Verifier {
 public:
  /// `program` is hairpin-replay-check.
  Verifier(services::Database& database, std::filesystem::path program)
      : database_(database), program_(std::move(program)) {}

  /// False if no race was waiting. Throws Error if the check gave no verdict; the race is then
  /// tried again later, a few times.
  bool check_one();

  /// From any thread. Gives up the present check, and all later ones.
  void stop() { stopped_ = true; }

 private:
  std::string verdict_on(const std::string& race_id);
  std::string run(const std::string& race_id, const v1::ReplayCheck& check);

  services::Database& database_;
  std::filesystem::path program_;
  std::atomic<bool> stopped_ = false;
};

}  // namespace hairpin::leaderboard
