#pragma once

// What every body's controls are made of. They are held as integers, so that what is sent, stepped
// and recorded is the same to the bit, and every value is in range.

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <optional>

#include "core/base/bytes.hpp"
#include "core/base/figures.hpp"

namespace hairpin::physics {

/// A control that goes from `Lowest`, which is 0 or -1, to 1, in `Steps` for each unit.
template <class Integer, int Lowest, int Steps>
class Analogue {
 public:
  float get() const { return std::clamp<float>(static_cast<float>(steps_) / Steps, Lowest, 1); }

  void set(float value) {
    steps_ = static_cast<Integer>(
        std::isnan(value) ? 0 : std::lround(std::clamp<float>(value, Lowest, 1) * Steps));
  }

  /// Moves a little toward zero.
  void ease() { steps_ = static_cast<Integer>(steps_ * 15 / 16); }

  void round(FigureWriter& figure, float steps) const { figure(get(), steps); }

  void round(FigureReader& figure, float steps) {
    float value = 0;
    figure(value, steps);
    set(value);
  }

  bool operator==(const Analogue&) const = default;
  static void fields(auto& self, auto& visit) { visit(self.steps_); }

 private:
  Integer steps_ = 0;
};

using Axis = Analogue<std::int16_t, -1, 2047>;
using Pedal = Analogue<std::uint8_t, 0, 255>;

/// Up to eight buttons. Each value of `Button` is the number of its bit.
template <class Button>
struct Buttons {
  std::uint8_t bits = 0;

  bool held(Button button) const { return (bits & bit(button)) != 0; }
  void set(Button button, bool held) {
    bits = static_cast<std::uint8_t>(held ? bits | bit(button) : bits & ~bit(button));
  }

  bool operator==(const Buttons&) const = default;
  static void fields(auto& self, auto& visit) { visit(self.bits); }

 private:
  static unsigned bit(Button button) { return 1U << static_cast<unsigned>(button); }
};

/// Any body's controls for one tick. Only the body knows what the bytes mean, so the network and
/// replays carry every body alike. All zeros is hands off.
struct PackedControls {
  std::array<std::uint8_t, 12> bytes{};

  /// The number of bytes up to the last that is not zero.
  std::size_t length() const {
    return bytes.rend() -
           std::find_if(bytes.rbegin(), bytes.rend(), [](std::uint8_t byte) { return byte != 0; });
  }

  void write(ByteWriter& write, std::size_t count) const {
    std::for_each_n(bytes.begin(), count, write);
  }

  /// Throws Error if `count` is more than any controls have.
  static PackedControls read(ByteReader& read, std::size_t count) {
    PackedControls packed;
    if (count > packed.bytes.size()) {
      throw Error("the data holds controls that are too long");
    }
    std::ranges::copy(read.take(count), packed.bytes.begin());
    return packed;
  }

  bool operator==(const PackedControls&) const = default;
  static void fields(auto& self, auto& visit) { visit(self.bytes); }
};

/// Calls `visit` with each integer in the `fields` of some controls, in order.
template <class Visit>
struct EachInteger {
  Visit visit;

  void operator()(auto&... values) { (one(values), ...); }

  template <class T>
  void one(T& value) {
    if constexpr (std::is_integral_v<T>) {
      visit(value);
    } else if constexpr (requires { value.size(); }) {
      std::ranges::for_each(value, [this](auto& item) { this->one(item); });
    } else {
      T::fields(value, *this);
    }
  }
};

template <class Visit>
EachInteger(Visit) -> EachInteger<Visit>;

template <class Controls>
PackedControls pack(const Controls& controls) {
  static_assert(sizeof controls <= sizeof(PackedControls));
  PackedControls packed;
  EachInteger{[next = packed.bytes.data()](const auto& value) mutable {
    std::memcpy(next, &value, sizeof value);
    next += sizeof value;
  }}(controls);
  return packed;
}

template <class Controls>
Controls unpack(const PackedControls& packed) {
  Controls controls;
  EachInteger{[next = packed.bytes.data()](auto& value) mutable {
    std::memcpy(&value, next, sizeof value);
    next += sizeof value;
  }}(controls);
  return controls;
}

/// The little that the rest of the game needs to know of one kind of body's controls.
struct ControlScheme {
  std::size_t bytes;  ///< How many of the packed bytes it uses.

  /// The stand-in for an input that did not arrive: the last one, a step nearer to hands off.
  PackedControls (*decayed)(PackedControls controls);
  bool (*asks_for_reset)(PackedControls controls);
  bool (*uses_aids)(PackedControls controls);

  PackedControls (*without_aids)(PackedControls controls) = [](PackedControls same) {
    return same;
  };

  /// The controls of a body that is wrecked.
  PackedControls seized = {};

  /// Adds how many ticks behind the player sees their rivals. Null if the body has no use for it.
  PackedControls (*with_lag)(PackedControls controls, int ticks) = nullptr;
};

/// For controls that have the members `decayed`, `asks_for_reset` and `uses_aids`.
template <class Controls>
ControlScheme scheme_for() {
  return {to_bytes(Controls()).size(),
          [](PackedControls packed) { return pack(unpack<Controls>(packed).decayed()); },
          [](PackedControls packed) { return unpack<Controls>(packed).asks_for_reset(); },
          [](PackedControls packed) { return unpack<Controls>(packed).uses_aids(); }};
}

}  // namespace hairpin::physics
