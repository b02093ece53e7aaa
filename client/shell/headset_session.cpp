#include "client/shell/headset_session.hpp"

namespace hairpin::shell {
namespace {

using input::MenuAction;

float reading_of(const input::Readings& readings, const std::string& name) {
  const auto found = readings.find({std::string(input::headset), name});
  return found == readings.end() ? 0 : found->second;
}

}  // namespace

HeadsetSession::HeadsetSession(bool is_wanted) {
  if (is_wanted) {
    or_fall_back([this] { headset_ = xr::Headset::open(); });
  }
}

void HeadsetSession::or_fall_back(const std::function<void()>& action) {
  try {
    action();
  } catch (const Error& error) {
    fmt::print(stderr, "{}, so the game is on the desktop: {}.\n",
               headset_ ? "The headset has gone" : "There is no headset", error.what());
    tracking_.reset();
    headset_.reset();
  }
}

void HeadsetSession::follow_runtime(Context& context) {
  const bool has_focus = headset_ && headset_->has_focus();
  if (std::exchange(had_focus_, has_focus) && !has_focus) {
    context.screens.top().interrupt();
  }
  if (headset_ && headset_->wants_exit()) {
    context.is_quitting = true;
  }
  if (headset_ && headset_->take_recentring()) {
    seat_.recentre();
  }
}

std::vector<MenuAction> HeadsetSession::begin_frame(Context& context, input::Devices& devices,
                                                    Vec2 window, float seconds) {
  before_ = tracking_ ? tracking_->readings : input::Readings();
  if (headset_) {
    or_fall_back([this] { tracking_ = headset_->begin_frame(); });
  }
  follow_runtime(context);
  std::vector<MenuAction> actions;
  const HeadsetOptions& options = context.preferences.headset;
  if (tracking_) {
    tracking_ = seat_.place(*tracking_, Vec3(options.seat_forward, 0, options.seat_up) / 100.0F);
    stereo_ = {tracking_->eyes, headset_->eye_size(), stereo_.vignette};
    if (context.screens.top().traits().input == ScreenTraits::Input::menu) {
      point(window, actions);
      press_buttons(actions);
    }
    update_vignette(context, seconds);
  }
  input::Readings readings;
  if (tracking_) {
    const float turn = wheel_.update(*tracking_, seconds);
    readings = tracking_->readings;
    readings[{std::string(input::headset), "wheel"}] = turn;
  }
  devices.take_from_headset(readings);
  return actions;
}

void HeadsetSession::add_to(input::FrameInput& frame_input) {
  if (frame_input.pressed[input::Action::recentre]) {
    seat_.recentre();
  }
  frame_input.head = tracking_ ? std::optional(tracking_->head()) : std::nullopt;
  frame_input.tracked_hand = tracking_ ? tracking_->hands[1].grip : std::nullopt;
}

bool HeadsetSession::was_pushed(const std::string& name, float way) const {
  return way * reading_of(tracking_.value().readings, name) > 0.6F &&
         way * reading_of(before_, name) <= 0.6F;
}

void HeadsetSession::point(Vec2 window, std::vector<MenuAction>& actions) {
  constexpr float tremor = 4;  // Pixels that a hand may wander without taking the focus.
  const std::array<std::string, 2> triggers{"left trigger", "right trigger"};
  for (const int hand : {0, 1}) {
    pointing_hand_ = was_pushed(triggers.at(hand)) ? hand : pointing_hand_;
  }
  const std::optional<Pose>& aim = tracking_.value().hands.at(pointing_hand_).aim;
  if (!aim) {
    return;
  }
  const std::optional<Vec2> share = xr::panel_point(*aim, window.x / window.y);
  const float length = share ? (render::panel_distance - aim->position.x) / aim->forward().x : 0.4F;
  stereo_.beam = {aim->position, aim->to_world(length * x_axis)};
  if (!share) {
    return;
  }
  const std::string& trigger = triggers.at(pointing_hand_);
  if (was_pushed(trigger) || glm::distance(*share * window, pointed_at_) > tremor) {
    pointed_at_ = *share * window;
    actions.push_back({was_pushed(trigger) ? MenuAction::Kind::click : MenuAction::Kind::point,
                       {},
                       pointed_at_,
                       true,
                       reading_of(before_, trigger) > 0.6F});
  }
}

void HeadsetSession::press_buttons(std::vector<MenuAction>& actions) const {
  using Kind = MenuAction::Kind;
  for (const auto& [name, way, kind] : {std::tuple("left stick y", 1.0F, Kind::up),
                                        {"left stick y", -1.0F, Kind::down},
                                        {"left stick x", -1.0F, Kind::left},
                                        {"left stick x", 1.0F, Kind::right},
                                        {"a", 1.0F, Kind::accept},
                                        {"b", 1.0F, Kind::back}}) {
    if (was_pushed(name, way)) {
      actions.push_back({.kind = kind, .keyless = true});
    }
  }
}

/// The vignette closes in as the seat turns and moves faster.
void HeadsetSession::update_vignette(const Context& context, float seconds) {
  const Presentations shown = context.screens.presentations();
  const auto presentation = shown.empty() ? nullptr : shown.front();
  const auto seat =
      presentation ? std::optional(render::pose_of(presentation->camera_view())) : std::nullopt;
  float wanted = 0;
  if (const auto last = std::exchange(last_seat_, seat); last && seat && seconds > 0) {
    const float turning = glm::distance(last->forward(), seat->forward()) / seconds;
    const float speed = glm::distance(last->position, seat->position) / seconds;
    wanted = context.preferences.headset.vignette *
             std::min(turning + 0.5F * glm::smoothstep(0.0F, 25.0F, speed), 1.0F);
  }
  stereo_.vignette = approach(stereo_.vignette, wanted, 2 * seconds);
}

void HeadsetSession::end_frame(std::span<const unsigned> pictures, const input::Forces& forces) {
  or_fall_back([&] {
    headset_->end_frame(pictures);
    const float strength = std::max(forces.thump, 0.5F * forces.buzz);
    for (int hand = 0; hand < 2 && strength > 0.02F && headset_->has_focus(); ++hand) {
      headset_->vibrate(hand, strength);
    }
  });
}

}  // namespace hairpin::shell
