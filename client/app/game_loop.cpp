#include "client/app/game_loop.hpp"

#include <fmt/chrono.h>

#include "client/app/screens.hpp"
#include "client/app/window.hpp"
#include "client/audio/sound_device.hpp"
#include "core/base/files.hpp"
#include "core/base/folders.hpp"

namespace hairpin::app {
namespace {

using session::steady_seconds;

constexpr double shortest_menu_frame = 1.0 / 60;  // s

/// Keeps the renderer showing the game's present track and cars.
class Picture {
 public:
  explicit Picture(render::Renderer& renderer) : renderer_(renderer) {}

  void advance(const Game& game, float seconds) {
    renderer_.set_graphics(game.graphics());
    const bool new_stage = game.stage() != stage_;
    if (new_stage) {
      stage_ = game.stage();
      renderer_.show_scenery(stage_->scenery);
    }
    const ActiveRace* race = game.race().get();
    if (race != nullptr && (new_stage || race != race_.lock().get())) {
      race_ = game.race();
      parked_.reset();
      renderer_.show_race(race->settings());
    } else if (race == nullptr && stage_ &&
               (new_stage || !parked_ || game.practice_car() != parked_car_ ||
                game.practice_options().weather != parked_weather_)) {
      parked_car_ = game.practice_car();
      parked_weather_ = game.practice_options().weather;
      const rules::RaceSettings settings =
          practice_settings(*stage_, {}, 1, {}, parked_car_, game.practice_options());
      parked_ = parked_view(*stage_, settings);
      renderer_.show_race(settings);
    }

    if (race != nullptr) {
      const bool frozen = game.screen() != Screen::race && race->race_id().empty();
      renderer_.advance(race->view(), race->camera(), frozen ? 0 : seconds);
    } else if (parked_) {
      renderer_.advance(*parked_, render::showroom_view(parked_->own().car.pose, steady_seconds()),
                        seconds);
    } else {
      renderer_.advance({}, {Vec3(0), Vec3(2, 0, 1)}, seconds);
    }
  }

 private:
  render::Renderer& renderer_;
  std::shared_ptr<const Stage> stage_;
  std::weak_ptr<ActiveRace> race_;
  std::optional<session::RaceView> parked_;
  sim::CarFile parked_car_;
  rules::Weather parked_weather_ = rules::Weather::clear;
};

std::filesystem::path new_screenshot_path() {
  const auto folder = user_data_folder() / "screenshots";
  std::filesystem::create_directories(folder);
  std::filesystem::path path;
  for (int copy = 1; path.empty() || std::filesystem::exists(path); ++copy) {
    path = folder / fmt::format("{:%F-%H%M%S}-{}.png", fmt::localtime(std::time(nullptr)), copy);
  }
  return path;
}

/// The window, and all that lives as long as it does.
class Cabinet {
 public:
  explicit Cabinet(const LaunchOptions& options)
      : options_(options),
        window_(options.size),
        speakers_(audio::SoundDevice::open_speakers()),
        renderer_({window_.render_parameters(), options.size},
                  [&] { ui::load_fonts(options.size); }),
        game_(options, speakers_ != nullptr) {}

  PlayReport run() {
    for (double last = steady_seconds(); !last_frame_;) {
      const double now = steady_seconds();
      const std::clock_t cpu_before = std::clock();
      frame(static_cast<float>(now - std::exchange(last, now)));
      if (game_.screen() == Screen::race) {
        report_.frame_ms.push_back((steady_seconds() - now) * 1000);
        report_.frame_cpu_ms.push_back(1000.0 * static_cast<double>(std::clock() - cpu_before) /
                                       CLOCKS_PER_SEC);
      } else {
        std::this_thread::sleep_for(
            std::chrono::duration<double>(now + shortest_menu_frame - steady_seconds()));
      }
    }
    report_.race_id = game_.last_race_id();
    return report_;
  }

 private:
  /// Returns whether the player asked for a screenshot.
  bool take_events() {
    WindowEvents events = window_.poll(devices_);
    if (events.new_size) {
      renderer_.resize(*events.new_size);
    }
    if (events.closed) {
      game_.quit();
    }
    bool screenshot = false;
    for (input::MenuAction& action : events.actions) {
      if (action.kind == input::MenuAction::Kind::screenshot) {
        screenshot = true;
      } else if (action.kind == input::MenuAction::Kind::debug_overlay) {
        game_.toggle_debug_overlay();
      } else {
        menu_.push(std::move(action));
      }
    }
    return screenshot;
  }

  bool is_done() const {
    const bool enough_frames =
        game_.screen() == Screen::race && std::ssize(report_.frame_ms) + 1 == options_.frames;
    const bool has_results = game_.screen() == Screen::results && game_.results();
    return game_.finished() || enough_frames || (options_.unattended() && has_results);
  }

  void frame(float seconds) {
    const bool wants_screenshot = take_events();
    game_.update(devices_.read_hands(), seconds);
    if (std::exchange(screen_, game_.screen()) != game_.screen()) {
      menu_.open(first_focus(game_));
      fmt::print(stderr, "Screen: {}\n", name_of(game_.screen()));
    }
    render::Renderer::begin_frame();
    const ui::Canvas canvas;
    menu_.begin(canvas);
    run_screen(game_, menu_, canvas, steady_seconds());

    last_frame_ = is_done();
    std::filesystem::path screenshot = last_frame_ ? options_.screenshot : "";
    if (screenshot.empty() && wants_screenshot) {
      screenshot = new_screenshot_path();
    }
    picture_.advance(game_, seconds);
    track::RgbImage copy;
    const render::DrawCount count = renderer_.draw(screenshot.empty() ? nullptr : &copy);
    report_.most_draw_calls = std::max(report_.most_draw_calls, count.calls);
    if (!screenshot.empty()) {
      write_file(screenshot, track::encode_png(copy));
      fmt::print(stderr, "Saved {}\n", screenshot.string());
    }
  }

  const LaunchOptions& options_;
  Window window_;
  input::Devices devices_;
  std::unique_ptr<audio::SoundDevice> speakers_;
  render::Renderer renderer_;
  Picture picture_{renderer_};
  ui::Menu menu_;
  Game game_;
  std::optional<Screen> screen_;
  bool last_frame_ = false;
  PlayReport report_;
};

}  // namespace

PlayReport play(const LaunchOptions& options) {
  return Cabinet(options).run();
}

}  // namespace hairpin::app
