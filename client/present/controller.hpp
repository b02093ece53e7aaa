#pragma once

#include <string>
#include <vector>

#include "client/input/aids.hpp"
#include "client/input/frame_input.hpp"
#include "core/physics/controls.hpp"
#include "core/physics/time_step.hpp"

namespace hairpin::present {

/// What a player is doing at one tick.
struct PlayerInput {
  input::ActionStates actions{};
  input::Aids aids = {};
  /// A motion controller, in the axes of the player's racer.
  std::optional<Pose> tracked_hand = {};
};

/// Turns one player's input into their racer's controls. It refers to nothing else, so it can run
/// on the race's thread.
class Controller {
 public:
  virtual ~Controller() = default;
  virtual physics::PackedControls next_tick(const PlayerInput& player) = 0;
};

/// Pairs of what to press and what that does.
using Prompts = std::vector<std::pair<std::string, std::string>>;

/// The names of the controls for two opposite actions, or the one name if they share an axis.
std::string prompt_for_both(const input::Bindings& bindings, const input::FrameInput& player,
                            input::Action first, input::Action second);

/// The prompts of a racer who steers. `meanings` are those of the steering, the throttle, the brake
/// and the handbrake.
Prompts steering_prompts(const input::Bindings& bindings, const input::FrameInput& player,
                         const std::array<std::string_view, 4>& meanings);

}  // namespace hairpin::present
