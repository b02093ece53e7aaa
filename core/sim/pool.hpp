#pragma once

#include <cstdint>
#include <memory>
#include <stdexcept>
#include <vector>

namespace hairpin::sim {

/// Names a thing in a Pool. It goes stale when the thing is destroyed, even if its slot is reused.
struct Handle {
  std::uint32_t slot = 0;
  std::uint32_t generation = 0;  ///< Never 0 for a live thing.

  bool operator==(const Handle&) const = default;
};

/// Owns things at fixed addresses. A new one takes the lowest free slot, so the order of a walk
/// depends on what was added since the pool was last empty, and on nothing before.
template <class T>
class Pool {
 public:
  Handle add(std::unique_ptr<T> thing) {
    std::uint32_t slot = 0;
    while (slot < slots_.size() && slots_[slot].thing) {
      ++slot;
    }
    if (slot == slots_.size()) {
      slots_.emplace_back();
    }
    slots_[slot].thing = std::move(thing);
    return {slot, ++slots_[slot].generation};
  }

  bool holds(Handle handle) const {
    return handle.slot < slots_.size() && slots_[handle.slot].thing &&
           slots_[handle.slot].generation == handle.generation;
  }

  /// Throws std::out_of_range for a stale handle.
  T& operator[](Handle handle) const {
    if (!holds(handle)) {
      throw std::out_of_range("stale handle");
    }
    return *slots_[handle.slot].thing;
  }

  void remove(Handle handle) {
    if (holds(handle)) {
      slots_[handle.slot].thing.reset();
    }
  }

  void for_each(auto visit) const {
    for (const Slot& slot : slots_) {
      if (slot.thing) {
        visit(*slot.thing);
      }
    }
  }

 private:
  struct Slot {
    std::unique_ptr<T> thing;
    std::uint32_t generation = 0;
  };

  std::vector<Slot> slots_;
};

}  // namespace hairpin::sim
