#pragma once

#include <optional>
#include <set>

#include "client/input/bindings.hpp"

namespace hairpin::input {

/// Finds which control the player means, and calibrates it. A button is pressed; an axis is moved
/// all the way and let go, since where a pedal rests cannot be told from its first reading.
class ControlCapture {
 public:
  explicit ControlCapture(Action action) : action_(action) {}

  /// Call once a frame, until it returns a binding.
  std::optional<Binding> watch(const Readings& readings, float seconds);

 private:
  struct Sweep {
    float first;
    float last = first;
    float lowest = first;
    float highest = first;
    bool fell_first = false;
    float still = 0;  ///< s

    void add(float reading, float seconds);
    /// The far end of the travel, once the axis has been there and has come back to rest.
    std::optional<float> turning_point() const;
  };

  Action action_;
  std::optional<std::set<Control>> held_before_;
  std::map<Control, Sweep> sweeps_;
};

}  // namespace hairpin::input
