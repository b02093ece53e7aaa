#include "client/input/bindings.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "core/base/text.hpp"

namespace hairpin::input {
namespace {

constexpr float shortest_travel = 0.05F;

/// Whether it rests in its middle, like a stick, and not at an end, like a pedal.
bool is_centred(const Binding& binding) {
  return std::abs(binding.rest) < 0.5F;
}

/// The readings at rest and at full travel, after any inversion.
std::pair<float, float> travel_of(const Binding& binding) {
  if (!binding.inverted) {
    return {binding.rest, binding.full};
  }
  return is_centred(binding) ? std::pair(binding.rest, 2 * binding.rest - binding.full)
                             : std::pair(binding.full, binding.rest);
}

bool overlap(const Binding& first, const Binding& second) {
  const auto rises = [](const Binding& binding) {
    return travel_of(binding).second > travel_of(binding).first;
  };
  return first.control == second.control &&
         (!first.control.is_axis() || !is_centred(first) || rises(first) == rises(second));
}

Binding read_binding(const JsonView& json, Action action) {
  const auto real = [&](const char* key, float low, float high, float otherwise) {
    return json.has(key) ? json[key].real(low, high) : otherwise;
  };
  const auto control = control_named(json["device"].text(), json["control"].text());
  if (!control) {
    json["control"].fail("is not a key, button or axis that such a device has");
  }
  Binding binding{*control,
                  real("rest", -1, 1, 0),
                  real("full", -1, 1, 1),
                  real("dead_zone", 0, 0.9F, 0),
                  real("curve", 0.2F, 5, 1),
                  json.has("inverted") && json["inverted"].boolean()};
  binding.ramp = real("ramp_s", 0, 2, binding.control.is_axis() ? 0 : usual_ramp(action));
  if (std::abs(binding.full - binding.rest) < shortest_travel) {
    json.fail(R"(must have its "full" apart from its "rest")");
  }
  return binding;
}

Json binding_json(const Binding& binding, Action action) {
  const auto rounded = [](float value) { return std::round(double{value} * 1000) / 1000; };
  Json json{{"device", binding.control.device}, {"control", binding.control.name}};
  if (binding.control.is_axis()) {
    json.update({{"rest", rounded(binding.rest)},
                 {"full", rounded(binding.full)},
                 {"dead_zone", rounded(binding.dead_zone)},
                 {"curve", rounded(binding.curve)},
                 {"inverted", binding.inverted}});
  } else if (traits(action).gradual) {
    json["ramp_s"] = rounded(binding.ramp);
  }
  return json;
}

void add_duel_defaults(Bindings& bindings) {
  const auto add = [&](Action action, std::string_view device, const char* name, float full = 1,
                       float dead_zone = 0) {
    const Control control{std::string(device), name};
    bindings.bind(action, {control, 0, full, dead_zone, 1, false,
                           control.is_axis() ? 0 : usual_ramp(action)});
  };
  for (const auto& [action, key] :
       std::initializer_list<std::pair<Action, const char*>>{{Action::step_forward, "W"},
                                                             {Action::step_forward, "Up"},
                                                             {Action::step_back, "S"},
                                                             {Action::step_back, "Down"},
                                                             {Action::step_left, "A"},
                                                             {Action::step_left, "Left"},
                                                             {Action::step_right, "D"},
                                                             {Action::step_right, "Right"},
                                                             {Action::aim_left, "J"},
                                                             {Action::aim_right, "L"},
                                                             {Action::aim_up, "I"},
                                                             {Action::aim_down, "K"},
                                                             {Action::recentre, "F2"}}) {
    add(action, keyboard, key);
  }
  add(Action::aim_left, mouse, "axis x", -0.45F);
  add(Action::aim_up, mouse, "axis y", -0.7F);
  add(Action::strike, mouse, "button 1");
  add(Action::strike, keyboard, "Space");
  add(Action::step_left, gamepad, "leftx", -1, 0.15F);
  add(Action::step_forward, gamepad, "lefty", -1, 0.15F);
  add(Action::aim_left, gamepad, "rightx", -1, 0.1F);
  add(Action::aim_up, gamepad, "righty", -1, 0.1F);
  bindings.bind(Action::strike, {{std::string(gamepad), "righttrigger"}, -1, 1, 0.04F});
}

void add_headset_defaults(Bindings& bindings) {
  const auto add = [&](Action action, const char* name, float full = 1, float dead_zone = 0) {
    bindings.bind(action, {{std::string(headset), name}, 0, full, dead_zone});
  };
  add(Action::steer_left, "wheel");
  add(Action::steer_left, "left stick x", -1, 0.15F);
  add(Action::throttle, "right trigger", 1, 0.04F);
  add(Action::brake, "left trigger", 1, 0.04F);
  add(Action::handbrake, "a");
  add(Action::reset, "b");
  add(Action::talk, "x");
  add(Action::camera, "left stick");
  add(Action::pause, "menu");
  add(Action::recentre, "right stick");
  add(Action::step_left, "left stick x", -1, 0.15F);
  add(Action::step_forward, "left stick y", 1, 0.15F);
}

}  // namespace

float Binding::value(const Readings& readings) const {
  const auto found = readings.find(control);
  if (found == readings.end() || !control.is_axis()) {
    return found != readings.end() && found->second > 0.5F ? 1 : 0;
  }
  const auto [from, to] = travel_of(*this);
  const float share = ((found->second - from) / (to - from) - dead_zone) / (1 - dead_zone);
  return std::pow(std::clamp(share, 0.0F, 1.0F), curve);
}

std::vector<Action> Bindings::bind(Action action, const Binding& binding) {
  std::vector<Action> losers;
  const Action opposite = traits(action).opposite;
  const bool both_ways = opposite != action && binding.control.is_axis() && is_centred(binding);
  const auto add = [&](Action to, const Binding& added) {
    for (const ActionTraits& each : all_actions) {
      const auto lost = std::erase_if((*this)[each.action], [&](const Binding& old) {
        return can_clash(each.action, to) && overlap(old, added);
      });
      if (lost > 0 && each.action != action && (!both_ways || each.action != opposite)) {
        losers.push_back(each.action);
      }
    }
    std::vector<Binding>& own = (*this)[to];
    own.resize(std::min(own.size(), most_bindings - 1));
    own.push_back(added);
  };
  add(action, binding);
  if (both_ways) {
    Binding other_half = binding;
    other_half.full = std::clamp(2 * binding.rest - binding.full, -1.0F, 1.0F);
    add(opposite, other_half);
  }
  return losers;
}

float usual_ramp(Action action) {
  if (action == Action::steer_left || action == Action::steer_right) {
    return 0.3F;
  }
  return traits(action).gradual ? 0.1F : 0;
}

Bindings default_bindings() {
  struct Usual {
    Action action;
    std::vector<std::string> keys;
    std::string button = {};
  };
  Bindings bindings{};
  const auto add = [&](Action action, std::string_view device, const std::string& name) {
    bindings[action].push_back(
        {.control = {std::string(device), name}, .ramp = usual_ramp(action)});
  };
  for (const Usual& usual : std::vector<Usual>{{Action::steer_left, {"Left", "A"}},
                                               {Action::steer_right, {"Right", "D"}},
                                               {Action::throttle, {"Up", "W"}},
                                               {Action::brake, {"Down", "S"}},
                                               {Action::handbrake, {"Space"}, "b"},
                                               {Action::reset, {"R"}, "y"},
                                               {Action::shift_up, {"E"}, "rightshoulder"},
                                               {Action::shift_down, {"Q"}, "leftshoulder"},
                                               {Action::automatic, {"G"}, "x"},
                                               {Action::camera, {"C"}, "back"},
                                               {Action::look_back, {"B"}, "rightstick"},
                                               {Action::look_left, {"J"}},
                                               {Action::look_right, {"L"}},
                                               {Action::look_up, {"I"}},
                                               {Action::look_down, {"K"}},
                                               {Action::talk, {"V"}, "dpdown"},
                                               {Action::player_list, {"Tab"}, "dpup"},
                                               {Action::pause, {"Escape"}, "start"},
                                               {Action::screenshot, {"F12"}},
                                               {Action::debug_overlay, {"F3"}}}) {
    for (const std::string& key : usual.keys) {
      add(usual.action, keyboard, key);
    }
    if (!usual.button.empty()) {
      add(usual.action, gamepad, usual.button);
    }
  }
  const std::string pad(gamepad);
  // A curve, for finer steering near the middle of a short stick.
  bindings.bind(Action::steer_left, {{pad, "leftx"}, 0, -1, 0.12F, 1.6F});
  bindings.bind(Action::look_left, {{pad, "rightx"}, 0, -1, 0.2F});
  bindings.bind(Action::look_up, {{pad, "righty"}, 0, -1, 0.2F});
  bindings.bind(Action::throttle, {{pad, "righttrigger"}, -1, 1, 0.04F});
  bindings.bind(Action::brake, {{pad, "lefttrigger"}, -1, 1, 0.04F});
  add_duel_defaults(bindings);
  add_headset_defaults(bindings);
  return bindings;
}

ActionStates read_actions(const Bindings& bindings, const Readings& readings) {
  ActionStates actions{};
  for (const ActionTraits& each : all_actions) {
    ActionState& state = actions[each.action];
    for (const Binding& binding : bindings[each.action]) {
      const float value = binding.value(readings);
      if (binding.control.is_axis()) {
        state.axis = std::max(state.axis, value);
      } else if (value > 0) {
        state = {state.axis, true, binding.ramp};
      }
    }
  }
  return actions;
}

std::string prompt_for(const Bindings& bindings, Action action, std::string_view device) {
  const std::vector<Binding>& bound = bindings[action];
  const auto found = std::ranges::find_if(
      bound, [&](const Binding& binding) { return binding.control.device == device; });
  return bound.empty() ? "" : title_of((found == bound.end() ? bound.front() : *found).control);
}

Json bindings_to_json(const Bindings& bindings) {
  Json json{{"version", bindings_version}};
  for (const ActionTraits& each : all_actions) {
    Json& list = json["actions"][std::string(each.name)] = Json::array();
    for (const Binding& binding : bindings[each.action]) {
      list.push_back(binding_json(binding, each.action));
    }
  }
  return json;
}

Bindings bindings_from_json(const JsonView& json) {
  json.require_version(bindings_version);
  const JsonView listed = json["actions"];
  if (!listed.raw().is_object()) {
    listed.fail("must be an object");
  }
  for (const auto& item : listed.raw().items()) {
    if (std::ranges::count(all_actions, item.key(), &ActionTraits::name) == 0) {
      listed.fail(fmt::format("has \"{}\", which is not an action", excerpt(item.key())));
    }
  }
  Bindings bindings = default_bindings();
  for (const ActionTraits& each : all_actions) {
    if (listed.has(each.name)) {
      bindings[each.action].clear();
      for (const JsonView& binding : listed[each.name].items(0, most_bindings)) {
        bindings[each.action].push_back(read_binding(binding, each.action));
      }
    }
  }
  return bindings;
}

}  // namespace hairpin::input
