#include "client/shell/theatre.hpp"

namespace hairpin::shell {

Theatre::Theatre(std::shared_ptr<const present::Stage> stage,
                 std::shared_ptr<netcode::ReplayPlayer> player, const std::string& name)
    : player_(std::move(player)),
      presentation_(std::make_shared<present::Presentation>(std::move(stage), player_->settings())),
      seconds_(player_->first_seconds()) {
  const std::vector<race::Entrant>& entrants = player_->settings().entrants;
  const auto named = std::ranges::find(entrants, name, &race::Entrant::name);
  seat_ = named == entrants.end() ? 0 : static_cast<int>(named - entrants.begin());
  presentation_->camera =
      named == entrants.end() ? present::CameraKind::director : present::CameraKind::television;
  update({}, {});
}

void Theatre::update(const input::FrameInput& frame_input, const present::HudOptions& options) {
  constexpr float longest_frame = 1;  // s. A longer one was spent loading.
  const float pace = playing_ ? speed() : 0;
  seek(seconds_ + pace * std::min(frame_input.seconds, longest_frame));
  playing_ = playing_ && !at_end();
  seat_ = presentation_->directed_racer().value_or(seat_);
  presentation_->show(player_->view_at(seconds_, seat_),
                      controls_hidden ? frame_input.actions : input::ActionStates{}, options,
                      frame_input.seconds, pace);
}

void Theatre::play_or_pause() {
  if (at_end()) {
    seek(player_->first_seconds());
  }
  playing_ = !playing_;
}

void Theatre::next_speed() {
  speed_ = (speed_ + 1) % speeds.size();
}

void Theatre::follow(int places) {
  seat_ = presentation_->pick_racer(places);
}

void Theatre::seek(double seconds) {
  seconds_ = std::clamp(seconds, player_->first_seconds(), player_->last_seconds());
}

}  // namespace hairpin::shell
