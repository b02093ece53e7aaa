#include "client/shell/game_loop.hpp"

#include "client/present/picture.hpp"
#include "client/present/screenshots.hpp"
#include "client/shell/immersion.hpp"
#include "client/shell/screens.hpp"
#include "client/shell/soundtrack.hpp"
#include "client/shell/window.hpp"

namespace hairpin::shell {
namespace {

using input::Action;
using netcode::steady_seconds;

constexpr double shortest_menu_frame = 1.0 / 60;  // s
constexpr double idle_frame = 1.0 / 20;           // s
constexpr double seconds_until_idle = 13;         // Once round the garage's turntable.

render::RendererSettings settings_for(const Window& window, const LaunchOptions& options) {
  render::RendererSettings settings{window.render_parameters(), options.size};
  settings.window["vsync"] = options.xr ? "false" : "true";  // A headset sets its own pace.
  return settings;
}

/// The window, and all that lives as long as it does.
class Application {
 public:
  explicit Application(const LaunchOptions& options)
      : options_(options),
        size_(options.size),
        window_(size_),
        renderer_(settings_for(window_, options)),
        immersion_(options.xr),
        game_(options, soundtrack_.has_device()) {}

  PlayReport run() {
    for (double last = steady_seconds(); !last_frame_;) {
      const double now = steady_seconds();
      const std::clock_t cpu_before = std::clock();
      frame(static_cast<float>(now - std::exchange(last, now)));
      if (is_timed_) {
        report_.frame_ms.push_back((steady_seconds() - now) * 1000);
        report_.frame_cpu_ms.push_back(1000.0 * static_cast<double>(std::clock() - cpu_before) /
                                       CLOCKS_PER_SEC);
      }
      if ((!is_timed_ || is_idle() || options_.draw_on_demand) && immersion_.stereo() == nullptr) {
        std::this_thread::sleep_for(std::chrono::duration<double>(
            now + (is_idle() ? idle_frame : shortest_menu_frame) - steady_seconds()));
      }
    }
    report_.race_id = game_.last_race_id();
    return report_;
  }

 private:
  /// An idle game draws only when something on its menu changes.
  bool is_idle() const { return steady_seconds() > stirred_at_ + seconds_until_idle; }

  void take_events(float seconds) {
    WindowEvents events = window_.poll(devices_);
    if (events.new_size) {
      size_ = *events.new_size;
      renderer_.resize(size_);
    }
    if (events.closed) {
      game_.quit();
    }
    if (!events.dropped.empty() && game_.race() == nullptr) {
      game_.watch_file(events.dropped);
    }
    std::ranges::move(immersion_.begin_frame(game_, devices_, size_, seconds),
                      std::back_inserter(events.actions));
    if (events.needs_drawing || !events.actions.empty() || immersion_.stereo() != nullptr) {
      stirred_at_ = steady_seconds();
    }
    for (input::MenuAction& action : events.actions) {
      screens_.push(std::move(action));
    }
  }

  void read_gesture(float seconds) {
    frame_input_.read(devices_, game_.preferences().bindings, seconds);
    if (game_.screen() == Screen::listening) {
      frame_input_.pressed = {};
    }
    immersion_.add_to(frame_input_);
    for (const input::ActionTraits& each : input::actions) {
      if (frame_input_.hands[each.action].held() && game_.theatre() != nullptr) {
        stirred_at_ = steady_seconds();
      }
    }
  }

  bool is_done() const {
    const bool enough_frames = is_timed_ && std::ssize(report_.frame_ms) + 1 == options_.frames;
    const bool has_results = game_.screen() == Screen::results && game_.results();
    const bool has_played =
        game_.theatre() != nullptr && game_.theatre()->at_end() && options_.frames == 0;
    return game_.finished() || enough_frames ||
           (options_.unattended() && (has_results || has_played));
  }

  void frame(float seconds) {
    take_events(seconds);
    read_gesture(seconds);
    if (frame_input_.pressed[Action::debug_overlay]) {
      game_.toggle_debug_overlay();
    }
    game_.update(frame_input_);
    const Screen screen = game_.screen();
    is_timed_ = screen == Screen::race || screen == Screen::theatre;
    window_.set_manner(game_.preferences().full_screen && !options_.unattended(),
                       screen != Screen::race);
    const ActiveRace* race = screen == Screen::race ? game_.race() : nullptr;
    window_.hold_pointer(race != nullptr && race->presentation()->traits().aims_with_pointer &&
                         !race->spectating() && !options_.unattended());
    if (fonts_.refresh(size_)) {
      render::Renderer::take_fonts();
    }

    render::Renderer::begin_frame();
    const ui::Canvas canvas(fonts_);
    const bool new_screen = screens_.run(game_, canvas, frame_input_);
    const std::optional<ui::Box>& field = screens_.menu().edited_field();
    window_.set_text_field(field ? std::optional(canvas.to_pixels(*field)) : std::nullopt);
    if (new_screen) {
      fmt::print(stderr, "Screen: {}\n", name_of(screen));
    }
    const bool driving = game_.screen() == Screen::race;
    const input::Forces forces = driving ? game_.race()->forces() : input::Forces();
    devices_.feel(forces, game_.preferences().bindings);
    soundtrack_.update(game_, screens_.menu().sound(), seconds);
    last_frame_ = is_done();
    const auto presentation = game_.presentation();
    if (prepare_picture() || new_screen || options_.frames > 0 ||
        (presentation && presentation->pace() > 0)) {
      stirred_at_ = steady_seconds();
    }
    draw(canvas, seconds, new_screen);
    if (immersion_.stereo() != nullptr) {
      immersion_.end_frame(renderer_.eye_pictures(), forces);
    }
    narrate(new_screen);
  }

  /// Returns whether anything new had to be loaded.
  bool prepare_picture() {
    renderer_.set_graphics(game_.graphics());
    if (const auto race = game_.presentation()) {
      return picture_.show(race);
    }
    const auto& stage = game_.stage();
    const PracticeOptions options = game_.practice_options();
    return picture_.show(
        stage, {game_.practice_car(), options.paint, options.event, options.weather, options.time},
        stage && stage->choice == game_.chosen_track().name);
  }

  void draw(const ui::Canvas& canvas, float seconds, bool new_screen) {
    std::filesystem::path screenshot = last_frame_ ? options_.screenshot : "";
    if (screenshot.empty() && frame_input_.pressed[Action::screenshot]) {
      screenshot = present::new_screenshot_path();
    }
    const std::size_t laid_out = ui::Canvas::fingerprint();
    const bool unchanged = std::exchange(drawn_, laid_out) == laid_out;
    // Keys that are waiting are answered first, so that a slow picture does not slow the menus.
    const bool hurried = screens_.menu().has_actions_waiting() && !is_timed_;
    const render::Stereo* stereo = immersion_.stereo();
    if (stereo == nullptr && screenshot.empty() && (hurried || (is_idle() && unchanged))) {
      render::Renderer::skip_frame();
      return;
    }
    const double awake = std::clamp(stirred_at_ + seconds_until_idle - steady_seconds(), 0.0, 1.0);
    picture_.advance({.canvas_size = canvas.size(),
                      .showroom_seconds = seconds * static_cast<float>(awake),
                      .race_seconds = seconds,
                      .shows_aids = game_.screen() == Screen::race,
                      .turns_car = game_.screen() == Screen::garage,
                      .in_headset = stereo != nullptr});
    if (options_.draw_on_demand && options_.frames == 0 && stereo == nullptr &&
        screenshot.empty() && !new_screen) {
      render::Renderer::skip_frame();
      return;
    }
    report_.most_draw_calls =
        std::max(report_.most_draw_calls, picture_.draw(screenshot, stereo).calls);
  }

  void narrate(bool new_screen) {
    const ui::Menu& menu = screens_.menu();
    const bool moved = std::exchange(focus_, menu.focus()) != menu.focus() || new_screen;
    const bool changed = std::exchange(narrated_, menu.focus_words()) != menu.focus_words();
    if (options_.narrate && !narrated_.empty() && (moved || changed)) {
      fmt::print(stderr, "{}: {}\n", moved ? "Focus" : "Now", narrated_);
    }
  }

  const LaunchOptions& options_;
  glm::ivec2 size_;
  Window window_;
  input::Devices devices_;
  Soundtrack soundtrack_;
  render::Renderer renderer_;
  Immersion immersion_;
  present::Picture picture_{renderer_};
  text::Fonts fonts_;
  Screens screens_;
  Game game_;
  input::FrameInput frame_input_;
  double stirred_at_ = steady_seconds();
  std::size_t drawn_ = 0;
  std::string narrated_;
  int focus_ = 0;
  bool is_timed_ = false;
  bool last_frame_ = false;
  PlayReport report_;
};

}  // namespace

PlayReport play(const LaunchOptions& options) {
  return Application(options).run();
}

}  // namespace hairpin::shell
