#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <typeinfo>

#include "core/base/bytes.hpp"
#include "core/base/figures.hpp"
#include "core/physics/body_state.hpp"
#include "core/physics/controls.hpp"
#include "core/track/track.hpp"

namespace hairpin::physics {

/// How many figures a body may add to its motion, in another racer's snapshots.
inline constexpr std::size_t own_figure_count = 8;

/// What it takes to draw a body besides its pose and its gauges, such as how far it is crouched.
using Posture = std::array<std::int32_t, 4>;

/// The thing that one racer controls. The world, the race, the network and replays know bodies
/// only by this interface. To write one, derive from BodyOf.
class Body {
 public:
  virtual ~Body() = default;
  virtual std::unique_ptr<Body> clone() const = 0;

  /// This body as its own kind. Throws Error if it is of another kind.
  template <class Kind>
  const Kind& as() const {
    if (typeid(*this) != typeid(Kind)) {
      throw Error("a racer has the wrong kind of body for this race");
    }
    return static_cast<const Kind&>(*this);
  }

  template <class Kind>
  Kind& as() {
    return const_cast<Kind&>(std::as_const(*this).as<Kind>());
  }

  virtual const BodySettings& settings() const = 0;
  virtual const BodyState& state() const = 0;
  virtual BodyState& state() = 0;
  virtual const BodyReadings& readings() const = 0;
  virtual BodyReadings& readings() = 0;
  virtual Gauges gauges() const = 0;
  virtual Posture posture() const { return {}; }

  /// Whether it stands firmly on the ground, so that this is a fit place to be put back to.
  virtual bool is_grounded() const = 0;

  virtual const ControlScheme& control_scheme() const = 0;
  virtual PackedControls controls() const = 0;  ///< Those that the next step will use.
  virtual void set_controls(PackedControls controls) = 0;

  /// The world moves a rigid body and finds its contacts. Any other body moves itself, and passes
  /// through other racers.
  virtual bool is_rigid() const = 0;

  /// Runs one tick. A rigid body changes only its velocities.
  virtual void advance(const track::Track& track, const Conditions& conditions) = 0;

  /// Starts afresh at `pose`: still, undamaged and hands off.
  virtual void put_at(const Pose& pose) = 0;

  /// Takes the state of another body of the same kind.
  virtual void copy_state(const Body& other) = 0;

  /// False for a state that this body cannot be in.
  virtual bool is_possible() const = 0;

  // The exact state, for saves and for a player's own snapshots.
  virtual void save(ByteWriter& write) const = 0;
  virtual void load(ByteReader& read) = 0;

  // Up to `own_figure_count` figures that, with its motion, let another player predict this body.
  // They are read after the motion has been set.
  virtual void write_rounded(FigureWriter& figure) const = 0;
  virtual void read_rounded(FigureReader& figure) = 0;

  /// For watching a replay, once the motion has been set: takes up what was recorded, and guesses
  /// the rest of the state and the readings.
  virtual void reenact(const Gauges& gauges, const Posture& posture, const track::Track& track) = 0;

 protected:
  Body() = default;
  Body(const Body&) = default;
  Body& operator=(const Body&) = default;
};

/// Holds a body's three parts, and does all that follows from their types. `State` has `fields`,
/// and a member `controls`.
template <class Kind, class Settings, class State, class Readings = BodyReadings>
class BodyOf : public Body {
 public:
  std::unique_ptr<Body> clone() const override {
    return std::make_unique<Kind>(static_cast<const Kind&>(*this));
  }

  const Settings& settings() const final { return *settings_; }
  const State& state() const final { return state_; }
  State& state() final { return state_; }
  const Readings& readings() const final { return readings_; }
  Readings& readings() final { return readings_; }

  PackedControls controls() const final { return pack(state_.controls); }
  void set_controls(PackedControls controls) final {
    state_.controls = unpack<decltype(state_.controls)>(controls);
  }

  void put_at(const Pose& pose) override {
    state_ = {};
    state_.pose = pose;
  }

  void copy_state(const Body& other) final { state_ = other.as<Kind>().state(); }
  bool is_possible() const override { return state_.is_possible(); }
  void save(ByteWriter& write) const final { write(state_); }
  void load(ByteReader& read) final { read(state_); }

 private:
  friend Kind;
  explicit BodyOf(const Settings& settings) : settings_(std::make_shared<Settings>(settings)) {}

  std::shared_ptr<const Settings> settings_;  ///< Shared, so that a body is cheap to copy.
  State state_;
  Readings readings_;
};

}  // namespace hairpin::physics
