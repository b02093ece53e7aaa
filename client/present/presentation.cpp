#include "client/present/presentation.hpp"

#include "client/animation/skeleton.hpp"
#include "client/present/hud/hud.hpp"
#include "client/present/presenters.hpp"

namespace hairpin::present {

Presentation::Presentation(std::shared_ptr<const Stage> stage, const race::Settings& settings,
                           std::shared_ptr<const ai::Guide> guide,
                           std::shared_ptr<const netcode::Ghost> ghost)
    : stage_(std::move(stage)),
      presenter_(make_presenter(*stage_->venue.track, settings)),
      guide_(std::move(guide)),
      ghost_(std::move(ghost)),
      lap_timer_(*stage_->venue.track, settings),
      map_(*stage_->venue.track, settings.event),
      sounds_(*presenter_),
      rig_(*presenter_) {
  lap_timer_.ghost = ghost_ ? ghost_->lap() : nullptr;
}

const PresenterTraits& Presentation::traits() const {
  return presenter_traits(settings().mode);
}

void Presentation::show(netcode::RaceView view, const input::ActionStates& actions,
                        const HudOptions& options, float seconds, float pace) {
  using input::Action;
  view_ = std::move(view);
  options_ = options;
  pace_ = pace;
  if (view_.entrants) {
    presenter_->admit(*view_.entrants);
  }
  if (settings().against_the_clock()) {
    fade_rivals();
  }
  if (settings().goal == track::Goal::time) {
    lap_timer_.note(view_);
  }
  if (camera == CameraKind::director) {
    shot_ = director_.direct(view_);
  }
  const auto either = [&](Action more, Action less) {
    return actions[more].amount() - actions[less].amount();
  };
  const Vec2 look(actions.toward(Action::look_left), actions.toward(Action::look_up));
  rig_.shakes = options.shake && !head_;
  rig_.update(camera_in_use(), view_,
              {head_ && camera != CameraKind::free ? Vec2(0) : look,
               actions[Action::look_back].held() && !head_,
               {either(Action::throttle, Action::brake), actions.toward(Action::steer_left),
                either(Action::shift_up, Action::shift_down)}},
              seconds, pace);
  place_view();
}

/// Against the clock, racers pass through each other, and some are not there at all.
void Presentation::fade_rivals() {
  for (int racer = 0; racer < std::ssize(view_.racers); ++racer) {
    netcode::RacerView& shown = view_.racers[racer];
    shown.faint = racer != view_.seat;
    shown.status.absent = (shown.status.absent || settings().entrants[racer].vacant) &&
                          (shown.faint || !is_driving());
  }
}

const catalogue::CarPointer& Presentation::ghost_car() const {
  return ghost_ ? ghost_->car() : settings().cars[settings().entrants[view_.seat].car];
}

race::Settings Presentation::shown_settings() const {
  if (!has_ghost()) {
    return settings();
  }
  return netcode::with_ghost(
      settings(), ghost_ ? ghost_->driver() : settings().entrants[view_.seat], ghost_car());
}

netcode::RaceView Presentation::shown_view() const {
  if (!has_ghost()) {
    return view_;
  }
  const netcode::RecordedLap* own = shows_own_ghost ? lap_timer_.best(view_) : nullptr;
  return netcode::with_ghost(view_, ghost_ ? ghost_->lap().get() : own, *ghost_car(),
                             presenter_->track());
}

CameraKind Presentation::camera_in_use() const {
  const CameraKind chosen = camera == CameraKind::director ? shot_.kind : camera;
  return is_driving() ? presenter_->driving_camera(chosen, view_, head_.has_value()) : chosen;
}

void Presentation::wear(const std::optional<Pose>& head, bool level_horizon) {
  if (head && is_driving() && !std::exchange(has_been_worn_, true)) {
    camera = CameraKind::cockpit;
  }
  head_ = head;
  level_horizon_ = level_horizon;
  place_view();
}

void Presentation::place_view() {
  constexpr float furthest_aside = 0.75F;  // The cosine of the angle.
  seen_ =
      head_ ? render::seated(rig_.view(), level_horizon_ || !rig_.view().in_cockpit) : rig_.view();
  // A body that turns by itself would sicken a player in a headset, so the view then turns only in
  // jumps.
  if (const Vec3 sight = seen_.target - seen_.position; head_ && traits().turns_in_jumps) {
    if (!facing_ || glm::dot(glm::normalize(*facing_), glm::normalize(sight)) < furthest_aside) {
      facing_ = sight;
    }
    seen_.target = seen_.position + *facing_;
  }
}

void Presentation::next_camera() {
  const int count = is_driving() ? driving_cameras : static_cast<int>(camera_names.size());
  camera = static_cast<CameraKind>((static_cast<int>(camera) + 1) % count);
  director_ = {};
  shot_.racer = view_.seat;
}

std::optional<int> Presentation::directed_racer() const {
  if (camera == CameraKind::director) {
    return shot_.racer;
  }
  if (view_.racers.empty() || !view_.own().status.absent) {
    return std::nullopt;
  }
  for (const int racer : netcode::running_order(view_, true)) {
    if (!view_.racers[racer].status.absent) {
      return racer;
    }
  }
  return std::nullopt;
}

int Presentation::pick_racer(int places) {
  if (camera == CameraKind::director) {
    camera = CameraKind::television;
  }
  std::vector<int> order = netcode::running_order(view_, settings().against_the_clock());
  std::erase_if(
      order, [&](int racer) { return racer != view_.seat && view_.racers[racer].status.absent; });
  const auto count = std::ssize(order);
  const auto own = std::ranges::find(order, view_.seat) - order.begin();
  return order[((own + places) % count + count) % count];
}

bool Presentation::has_mirror() const {
  return is_driving() && !head_ && traits().has_mirror &&
         (options_.mirror == Mirror::always ||
          (options_.mirror == Mirror::on_board && camera != CameraKind::chase));
}

ui::Lens Presentation::lens(const ui::Canvas& canvas) const {
  return {seen_.position, seen_.target, seen_.up, seen_.field_of_view, canvas.size()};
}

void Presentation::draw_hud(const ui::Canvas& canvas, const netcode::Timing& timing,
                            const std::function<void(HudFrame&)>& finish) const {
  const ui::Lens seen = lens(canvas);
  HudFrame frame{canvas, seen,     presenter_->track(), map_,        settings(), view_,
                 timing, options_, is_driving(),        has_mirror()};
  frame.lap_timer = settings().against_the_clock() ? &lap_timer_ : nullptr;
  finish(frame);
  present::draw_hud(*presenter_, frame);
}

std::optional<render::View> Presentation::mirror(Vec2 canvas_size) const {
  if (!has_mirror()) {
    return std::nullopt;
  }
  const ui::Box box = mirror_box(canvas_size);
  render::View view{rig_.mirror(),
                    within_viewport(viewport, {box.corner / canvas_size, box.size / canvas_size}),
                    render::ViewKind::mirror};
  view.camera.field_of_view = 0.3F;
  return view;
}

scenery::MeshData Presentation::braking_line() const {
  return is_driving() && options_.braking_line ? presenter_->braking_line(*guide_, view_)
                                               : scenery::MeshData();
}

Pose Presentation::in_racers_axes(const Pose& hand) const {
  return animation::within(animation::inverse(view_.own().state().pose),
                           animation::within(render::pose_of(seen_), hand));
}

audio::Listener Presentation::listener() const {
  const Pose head = animation::within(render::pose_of(seen_), head_.value_or(Pose()));
  return {head.position, head.forward(), head.up(), rig_.velocity()};
}

audio::Listener Presentation::sound(audio::Mixer& mixer) {
  const audio::Listener own = listener();
  sounds_.update(mixer, view_, own, pace_);
  const race::Course course{presenter_->track().road, presenter_->event()};
  const int laps = settings().laps;
  mixer.set_music(
      music_for(view_, laps > 1 && course.laps_done(view_.own().standing.progress) + 1 == laps));
  return own;
}

}  // namespace hairpin::present
