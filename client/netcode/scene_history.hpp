#pragma once

#include "core/replay/segment.hpp"

namespace hairpin::netcode {

/// A race's scene at any moment, from a replay's changes.
class SceneHistory {
 public:
  explicit SceneHistory(race::Scene first)
      : first_(std::move(first)), changes_(first_.fact_count()) {}

  /// In order. Those that this release has no fact for are passed over.
  void add(std::span<const replay::Change> changes);

  /// With each moving prop between the changes before and after `tick`.
  race::Scene at(double tick) const;

 private:
  /// With the changes up to `tick`.
  race::Scene as_written(double tick) const;

  race::Scene first_;
  std::vector<std::vector<replay::Change>> changes_;  ///< By fact.
};

}  // namespace hairpin::netcode
