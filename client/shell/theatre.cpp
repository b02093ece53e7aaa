#include "client/shell/theatre.hpp"

namespace hairpin::shell {
namespace {

// How long an incident is on show, in seconds.
constexpr double before_an_incident = 4;
constexpr double after_an_incident = 2;

}  // namespace

Theatre::Theatre(std::shared_ptr<const present::Stage> stage,
                 std::shared_ptr<netcode::ReplayPlayer> player, const std::string& name)
    : player_(std::move(player)),
      presentation_(std::make_shared<present::Presentation>(std::move(stage), player_->settings())),
      incidents_(race::incidents_among(player_->events(),
                                       static_cast<int>(player_->settings().entrants.size()))),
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

void Theatre::show_next_incident() {
  if (incidents_.empty()) {
    return;
  }
  auto next = std::ranges::find_if(incidents_, [&](const race::Incident& incident) {
    return player_->seconds_at(incident.tick) > seconds_;
  });
  if (chosen_incident_ && incident_on_show() == &incidents_[*chosen_incident_]) {
    next = incidents_.begin() + *chosen_incident_ + 1;
  }
  chosen_incident_ = next == incidents_.end() ? 0 : static_cast<int>(next - incidents_.begin());
  const race::Incident& chosen = incidents_[*chosen_incident_];
  seek(player_->seconds_at(chosen.tick) - before_an_incident);
  seat_ = static_cast<std::uint8_t>(chosen.racer);
  presentation_->camera = present::CameraKind::chase;
  playing_ = true;
}

const race::Incident* Theatre::incident_on_show() const {
  const auto is_on_show = [&](const race::Incident& incident) {
    const double at = player_->seconds_at(incident.tick);
    return (incident.racer == seat_ || incident.other == seat_) &&
           seconds_ >= at - before_an_incident && seconds_ <= at + after_an_incident;
  };
  if (chosen_incident_ && is_on_show(incidents_[*chosen_incident_])) {
    return &incidents_[*chosen_incident_];
  }
  const auto found = std::ranges::find_if(incidents_, is_on_show);
  return found == incidents_.end() ? nullptr : &*found;
}

void Theatre::seek(double seconds) {
  seconds_ = std::clamp(seconds, player_->first_seconds(), player_->last_seconds());
}

}  // namespace hairpin::shell
