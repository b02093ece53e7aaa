#pragma once

#include <filesystem>
#include <stop_token>

#include <hairpin/v1/leaderboard.pb.h>

#include "services/common/postgres.hpp"

namespace hairpin::leaderboard {

/// Verifies the races that are marked as pending. Each check runs in its own process, since Bullet
/// has globals, and a replay that crashes or hangs must not take the leaderboard with it. Replicas
/// share the work.
class Verifier {
 public:
  /// `program` is hairpin-replay-check.
  Verifier(services::Database& database, std::filesystem::path program)
      : database_(database), program_(std::move(program)) {}

  /// Returns false if no race was waiting. Throws Error if the check gave no verdict; the race is
  /// then tried again later, a few times.
  bool check_one(const std::stop_token& stop = {});

 private:
  std::string verdict_on(const std::string& race_id, const std::stop_token& stop);
  std::string run(const std::string& race_id, const v1::ReplayCheck& check,
                  const std::stop_token& stop);

  services::Database& database_;
  std::filesystem::path program_;
};

}  // namespace hairpin::leaderboard
