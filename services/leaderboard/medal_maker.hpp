#pragma once

#include <filesystem>
#include <stop_token>

#include "services/common/postgres.hpp"

namespace hairpin::leaderboard {

/// Drives the medals that are queued, each set in a process of its own. Replicas share the work: a
/// claim lapses soon after its replica dies. The laps are the same whoever drives them, so a set
/// that is driven twice is stored once, and nothing is lost.
class MedalMaker {
 public:
  /// `program` is hairpin-medal-laps.
  MedalMaker(services::Database& database, std::filesystem::path program)
      : database_(database), program_(std::move(program)) {}

  /// Returns false if none was waiting. A set whose program crashes is tried again, and is given up
  /// after a few tries. Throws Error if the program cannot start or the database fails.
  bool make_one(const std::stop_token& stop = {});

 private:
  services::Database& database_;
  std::filesystem::path program_;
};

}  // namespace hairpin::leaderboard
