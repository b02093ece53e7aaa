#include "client/xr/controllers.hpp"

namespace hairpin::xr {
namespace {

constexpr std::array<const char*, 2> hand_names{"left", "right"};

struct Part {
  const char* name;
  const char* title;
  XrActionType type;
};

constexpr std::array<Part, 10> parts{{{"trigger", "Trigger", XR_ACTION_TYPE_FLOAT_INPUT},
                                      {"stick", "Stick", XR_ACTION_TYPE_VECTOR2F_INPUT},
                                      {"press", "Stick press", XR_ACTION_TYPE_BOOLEAN_INPUT},
                                      {"grip", "Grip", XR_ACTION_TYPE_BOOLEAN_INPUT},
                                      {"lower", "Lower button", XR_ACTION_TYPE_BOOLEAN_INPUT},
                                      {"upper", "Upper button", XR_ACTION_TYPE_BOOLEAN_INPUT},
                                      {"menu", "Menu", XR_ACTION_TYPE_BOOLEAN_INPUT},
                                      {"hand", "Hand", XR_ACTION_TYPE_POSE_INPUT},
                                      {"pointer", "Pointer", XR_ACTION_TYPE_POSE_INPUT},
                                      {"haptics", "Haptics", XR_ACTION_TYPE_VIBRATION_OUTPUT}}};

/// A part, and its path on the left controller and on the right; or null where there is none.
struct Fitting {
  const char* part;
  std::array<const char*, 2> paths;
};

Fitting on_both(const char* part, const char* path) {
  return {part, {path, path}};
}

std::map<std::string, std::vector<Fitting>> profiles() {
  const Fitting trigger = on_both("trigger", "input/trigger/value");
  const Fitting squeeze = on_both("grip", "input/squeeze/value");
  const Fitting stick = on_both("stick", "input/thumbstick");
  const Fitting press = on_both("press", "input/thumbstick/click");
  const Fitting left_menu{"menu", {"input/menu/click", nullptr}};
  const Fitting right_menu{"upper", {nullptr, "input/menu/click"}};
  return {{"khr/simple_controller",
           {on_both("trigger", "input/select/click"), on_both("grip", "input/select/click"),
            left_menu, right_menu}},
          {"oculus/touch_controller",
           {trigger,
            squeeze,
            stick,
            press,
            left_menu,
            {"lower", {"input/x/click", "input/a/click"}},
            {"upper", {"input/y/click", "input/b/click"}}}},
          {"valve/index_controller",
           {trigger,
            squeeze,
            stick,
            press,
            on_both("lower", "input/a/click"),
            {"menu", {"input/b/click", nullptr}},
            {"upper", {nullptr, "input/b/click"}}}},
          {"htc/vive_controller",
           {trigger, on_both("grip", "input/squeeze/click"), on_both("stick", "input/trackpad"),
            on_both("press", "input/trackpad/click"), left_menu, right_menu}}};
}

template <std::size_t Size>
void name_it(char (&field)[Size], std::string_view text) {  // NOLINT(*-avoid-c-arrays)
  text.copy(static_cast<char*>(field), Size - 1);
}

}  // namespace

Controllers::Controllers(XrInstance instance, XrSession session)
    : instance_(instance),
      session_(session),
      hands_{path("/user/hand/left"), path("/user/hand/right")} {
  auto info = blank<XrActionSetCreateInfo>(XR_TYPE_ACTION_SET_CREATE_INFO);
  name_it(info.actionSetName, "hairpin");
  name_it(info.localizedActionSetName, "Hairpin");
  XrActionSet set = XR_NULL_HANDLE;
  require(xrCreateActionSet(instance, &info, &set), "make an action set");
  set_.reset(set);
  for (const Part& part : parts) {
    auto action = blank<XrActionCreateInfo>(XR_TYPE_ACTION_CREATE_INFO);
    name_it(action.actionName, part.name);
    name_it(action.localizedActionName, part.title);
    action.actionType = part.type;
    action.countSubactionPaths = 2;
    action.subactionPaths = hands_.data();
    require(xrCreateAction(set, &action, &actions_[part.name]), "make an action");
  }
  suggest_bindings();
  for (const int hand : {0, 1}) {
    spaces_.push_back(space_of("hand", hand));
    spaces_.push_back(space_of("pointer", hand));
  }
  const XrSessionActionSetsAttachInfo attach{XR_TYPE_SESSION_ACTION_SETS_ATTACH_INFO, nullptr, 1,
                                             &set};
  require(xrAttachSessionActionSets(session, &attach), "attach the actions");
}

XrPath Controllers::path(const std::string& text) const {
  XrPath made = XR_NULL_PATH;
  require(xrStringToPath(instance_, text.c_str(), &made), "read a path");
  return made;
}

void Controllers::suggest_bindings() const {
  for (auto [profile, fittings] : profiles()) {
    fittings.insert(fittings.end(),
                    {on_both("hand", "input/grip/pose"), on_both("pointer", "input/aim/pose"),
                     on_both("haptics", "output/haptic")});
    std::vector<XrActionSuggestedBinding> bindings;
    for (const Fitting& fitting : fittings) {
      for (const int hand : {0, 1}) {
        if (const char* own = fitting.paths.at(hand); own != nullptr) {
          bindings.push_back({actions_.at(fitting.part),
                              path(fmt::format("/user/hand/{}/{}", hand_names.at(hand), own))});
        }
      }
    }
    const XrInteractionProfileSuggestedBinding suggestion{
        XR_TYPE_INTERACTION_PROFILE_SUGGESTED_BINDING, nullptr,
        path("/interaction_profiles/" + profile), static_cast<std::uint32_t>(bindings.size()),
        bindings.data()};
    require(xrSuggestInteractionProfileBindings(instance_, &suggestion), "bind " + profile);
  }
}

Owned<XrSpace> Controllers::space_of(const std::string& part, int hand) const {
  const XrActionSpaceCreateInfo info{XR_TYPE_ACTION_SPACE_CREATE_INFO, nullptr, actions_.at(part),
                                     hands_.at(hand), no_pose};
  XrSpace space = XR_NULL_HANDLE;
  require(xrCreateActionSpace(session_, &info, &space), "follow a controller");
  return {space, xrDestroySpace};
}

void Controllers::read_parts(int hand, input::Readings& readings) const {
  const std::string side = hand_names.at(hand);
  const auto state_of = [&](const char* part, auto state, auto get) {
    const XrActionStateGetInfo info{XR_TYPE_ACTION_STATE_GET_INFO, nullptr, actions_.at(part),
                                    hands_.at(hand)};
    require(get(session_, &info, &state), "read a controller");
    return state.currentState;
  };
  const auto reading = [&](const std::string& name) -> float& {
    return readings[{std::string(input::headset), name}];
  };
  reading(side + " trigger") = state_of(
      "trigger", blank<XrActionStateFloat>(XR_TYPE_ACTION_STATE_FLOAT), xrGetActionStateFloat);
  const XrVector2f stick =
      state_of("stick", blank<XrActionStateVector2f>(XR_TYPE_ACTION_STATE_VECTOR2F),
               xrGetActionStateVector2f);
  reading(side + " stick x") = stick.x;
  reading(side + " stick y") = stick.y;
  for (const auto& [part, name] :
       std::map<std::string, std::string>{{"press", side + " stick"},
                                          {"grip", side + " grip"},
                                          {"lower", hand == 0 ? "x" : "a"},
                                          {"upper", hand == 0 ? "y" : "b"},
                                          {"menu", "menu"}}) {
    if (state_of(part.c_str(), blank<XrActionStateBoolean>(XR_TYPE_ACTION_STATE_BOOLEAN),
                 xrGetActionStateBoolean) == XR_TRUE) {
      reading(name) = 1;
    }
  }
}

std::optional<Pose> Controllers::locate(std::size_t space, XrSpace room, XrTime when) {
  auto location = blank<XrSpaceLocation>(XR_TYPE_SPACE_LOCATION);
  require(xrLocateSpace(spaces_.at(space).get(), room, when, &location), "find a controller");
  const std::optional<XrPosef> pose = poses_.at(space).pose(location);
  return pose ? std::optional(game_pose(*pose)) : std::nullopt;
}

void Controllers::read(XrSpace room, XrTime when, Tracking& tracking) {
  const XrActiveActionSet active{set_.get(), XR_NULL_PATH};
  const XrActionsSyncInfo info{XR_TYPE_ACTIONS_SYNC_INFO, nullptr, 1, &active};
  const XrResult synced = xrSyncActions(session_, &info);
  require(synced, "read the controllers");
  for (std::size_t hand = 0; synced == XR_SUCCESS && hand < 2; ++hand) {
    tracking.hands.at(hand) = {locate(2 * hand, room, when), locate(2 * hand + 1, room, when)};
    read_parts(static_cast<int>(hand), tracking.readings);
  }
}

void Controllers::vibrate(int hand, float strength) const {
  constexpr XrDuration moment = 60'000'000;  // ns
  const XrHapticActionInfo info{XR_TYPE_HAPTIC_ACTION_INFO, nullptr, actions_.at("haptics"),
                                hands_.at(hand)};
  const XrHapticVibration pulse{XR_TYPE_HAPTIC_VIBRATION, nullptr, moment, XR_FREQUENCY_UNSPECIFIED,
                                strength};
  require(
      xrApplyHapticFeedback(session_, &info, reinterpret_cast<const XrHapticBaseHeader*>(&pulse)),
      "shake a controller");
}

}  // namespace hairpin::xr
