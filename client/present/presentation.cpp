#include "client/present/presentation.hpp"

#include "client/animation/skeleton.hpp"
#include "client/scenery/braking_line.hpp"

namespace hairpin::present {

Presentation::Presentation(std::shared_ptr<const Stage> stage, rules::RaceSettings settings,
                           std::shared_ptr<const ai::Guide> guide,
                           std::shared_ptr<const netcode::Ghost> ghost)
    : stage_(std::move(stage)),
      settings_(std::move(settings)),
      guide_(std::move(guide)),
      ghost_(std::move(ghost)),
      hud_(*stage_->venue.track, settings_),
      sounds_(settings_),
      country_sounds_(*stage_->venue.track, settings_),
      rig_(*stage_->venue.track, settings_) {}

void Presentation::show(netcode::RaceView view, const input::Hands& hands,
                        const ui::HudOptions& options, float seconds, float pace) {
  using input::Action;
  view_ = std::move(view);
  options_ = options;
  pace_ = pace;
  if (camera == render::CameraKind::director) {
    shot_ = director_.direct(view_);
  }
  const auto either = [&](Action more, Action less) {
    return hands[more].amount() - hands[less].amount();
  };
  const Vec2 look(hands.toward(Action::look_left), hands.toward(Action::look_up));
  rig_.shakes = options.shake && !head_;
  rig_.update(camera_in_use(), view_,
              {head_ && camera != render::CameraKind::free ? Vec2(0) : look,
               hands[Action::look_back].held() && !head_,
               {either(Action::throttle, Action::brake), hands.toward(Action::steer_left),
                either(Action::shift_up, Action::shift_down)}},
              seconds, pace);
  take_seat();
}

render::CameraKind Presentation::camera_in_use() const {
  if (view_.bout && guide_) {
    const bool has_fallen = view_.own().health <= 0 && !head_;
    return has_fallen ? render::CameraKind::television : render::CameraKind::cockpit;
  }
  return camera == render::CameraKind::director ? shot_.kind : camera;
}

void Presentation::wear(const std::optional<Pose>& head, bool level_horizon) {
  if (head && guide_ && !std::exchange(has_been_worn_, true)) {
    camera = render::CameraKind::cockpit;
  }
  head_ = head;
  level_horizon_ = level_horizon;
  take_seat();
}

void Presentation::take_seat() {
  constexpr float furthest_aside = 0.75F;  // The cosine of the angle.
  seen_ =
      head_ ? render::seated(rig_.view(), level_horizon_ || !rig_.view().in_cockpit) : rig_.view();
  // A fighter turns by themselves, which would be sickening, so the view turns only in jumps.
  if (const Vec3 sight = seen_.target - seen_.position; head_ && view_.bout) {
    if (!facing_ || glm::dot(glm::normalize(*facing_), glm::normalize(sight)) < furthest_aside) {
      facing_ = sight;
    }
    seen_.target = seen_.position + *facing_;
  }
}

void Presentation::next_camera() {
  const int count =
      guide_ ? render::driving_cameras : static_cast<int>(render::camera_names.size());
  camera = static_cast<render::CameraKind>((static_cast<int>(camera) + 1) % count);
  director_ = {};
  shot_.racer = view_.seat;
}

std::optional<int> Presentation::directed_racer() const {
  return camera == render::CameraKind::director ? std::optional(shot_.racer) : std::nullopt;
}

int Presentation::pick_racer(int places) {
  if (directed_racer()) {
    camera = render::CameraKind::television;
  }
  const auto count = static_cast<int>(view_.racers.size());
  const int wanted = (view_.own().standing.position - 1 + places + count) % count + 1;
  const auto found = std::ranges::find(view_.racers, wanted, [](const netcode::RacerView& racer) {
    return racer.standing.position;
  });
  // Places that came in different snapshots may not agree, just after a pass.
  return found == view_.racers.end() ? (view_.seat + 1) % count
                                     : static_cast<int>(found - view_.racers.begin());
}

bool Presentation::has_mirror() const {
  return guide_ && !head_ && rules::mode_named(settings_.mode).fleet == sim::Fleet::road &&
         (options_.mirror == ui::Mirror::always ||
          (options_.mirror == ui::Mirror::on_board && camera != render::CameraKind::chase));
}

ui::Lens Presentation::lens(const ui::Canvas& canvas) const {
  return {seen_.position, seen_.target, seen_.up, seen_.field_of_view, canvas.size()};
}

void Presentation::draw_hud(const ui::Canvas& canvas, const netcode::Timing& timing,
                            const std::function<void(ui::HudFrame&)>& finish) const {
  const ui::Lens seen = lens(canvas);
  ui::HudFrame frame{canvas, seen,     settings_,         view_,
                     timing, options_, guide_ != nullptr, has_mirror()};
  if (ghost_) {
    frame.rival_lap = ghost_->trace();
  }
  finish(frame);
  hud_.draw(frame);
}

render::DrivingAids Presentation::aids(Vec2 canvas_size) const {
  render::DrivingAids aids;
  if (has_mirror()) {
    const ui::Box box = ui::mirror_box(canvas_size);
    aids.mirror = {rig_.behind(), {box.corner / canvas_size, box.size / canvas_size}};
    aids.mirror->camera.field_of_view = 0.3F;
  }
  const netcode::RacerView& own = view_.own();
  if (guide_ && options_.braking_line && own.readings.place) {
    // The guide is for the grip at the start, and a corner's speed goes with the root of that.
    const float slippery = std::sqrt(guide_->grip() / rules::grip_when(view_.wetness));
    aids.braking_line =
        scenery::braking_line(stage_->venue.track->road, guide_->route(ai::Lane::racing),
                              own.readings.place->distance, own.car.speed() * slippery);
  }
  return aids;
}

audio::Ears Presentation::ears() const {
  const Pose head = animation::within(render::pose_of(seen_), head_.value_or(Pose()));
  return {head.position, head.forward(), head.up(), rig_.velocity()};
}

audio::Ears Presentation::sound(audio::Mixer& mixer) {
  const audio::Ears own = ears();
  sounds_.update(mixer, view_, own, pace_);
  if (view_.bout) {
    duel_sounds_.update(mixer, view_);
  }
  const track::Track& track = *stage_->venue.track;
  if (track.is_open_country() || track.furniture.is_lively()) {
    country_sounds_.update(mixer, view_);
  }
  const rules::Course course{track.road, track.event(settings_.event)};
  mixer.set_music(audio::music_for(
      view_,
      settings_.laps > 1 && course.laps_done(view_.own().standing.progress) + 1 == settings_.laps));
  return own;
}

}  // namespace hairpin::present
