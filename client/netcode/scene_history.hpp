#pragma once

#include "core/replay/segment.hpp"

namespace hairpin::netcode {

/// A race's scene at any moment, from a replay's changes.
class SceneHistory {
 public:
  explicit SceneHistory(race::Scene first)
      : first_(std::move(first)), changes_(first_.fact_count()) {}

  /// Changes must come in order. One to a fact that the scene does not have is ignored.
  void add(std::span<const replay::Change> changes);

  /// The scene at `tick`. Each moving prop is blended between the changes before and after it.
  race::Scene at(double tick) const;

 private:
  /// The scene with all the changes up to `tick`.
  race::Scene as_written(double tick) const;

  race::Scene first_;
  std::vector<std::vector<replay::Change>> changes_;  ///< By fact.
};

}  // namespace hairpin::netcode
