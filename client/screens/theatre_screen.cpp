#include "client/api/stewarding.hpp"
#include "client/present/hud/incident_words.hpp"
#include "client/screens/flows/home.hpp"
#include "client/screens/flows/offline.hpp"
#include "client/screens/flows/protest.hpp"
#include "client/screens/parts/prompts.hpp"
#include "client/screens/screens.hpp"
#include "core/base/text.hpp"

namespace hairpin::screens {
namespace {

std::string camera_title(present::CameraKind camera) {
  constexpr std::array titles{"Chase", "Bonnet", "Cockpit", "Trackside", "Director", "Free"};
  return titles.at(static_cast<std::size_t>(camera));
}

/// To a tenth of a second.
std::string clock_words(double seconds) {
  const std::string time = format_time(std::max(seconds, 0.0));
  return time.substr(0, time.size() - 2);
}

/// Plays a replay, with a bar of controls that can be hidden.
class TheatreScreen : public Screen {
 public:
  TheatreScreen(Context& context, shell::Theatre theatre, Retry reopen, std::string race_id)
      : Screen(context, {.name = "theatre", .is_playing = true}),
        theatre_(std::move(theatre)),
        reopen_(std::move(reopen)),
        race_id_(std::move(race_id)) {}

  /// Asks again after each protest, since a driver has only a few.
  void appear() override {
    const std::string token = context().identity.kept_token();
    if (race_id_.empty() || token.empty()) {
      return;
    }
    requests().ask([this, token, server = context().server.gateway(),
                    id = race_id_]() -> shell::Tasks::Continuation {
      return
          [this, slot = api::fetch_protester_slot(server, token, id)] { protester_slot_ = slot; };
    });
  }

  void update() override {
    theatre_.update(input(), context().preferences.hud);
    if (theatre_.at_end() && context().options.unattended() && context().options.frames == 0) {
      context().is_quitting = true;
    }
  }

  void show() override {
    if (input().pressed[input::Action::camera]) {
      presentation().next_camera();
    }
    theatre_.controls_hidden ? show_clear_view() : show_controls();
  }

  shell::Presentations presentations() const override { return {theatre_.presentation()}; }
  Retry retry() const override { return reopen_; }

 private:
  const input::FrameInput& input() const { return context().players.front().input; }
  present::Presentation& presentation() const { return *theatre_.presentation(); }
  bool is_flying() const { return presentation().camera == present::CameraKind::free; }

  void show_controls() {
    ui::Column rows(menu());
    rows.custom(34, [this](const ui::Box& box) { show_timeline(box); });
    if (!theatre_.incidents().empty()) {
      rows.custom(22, [this](const ui::Box& box) { show_incident(box); });
    }
    rows.buttons(buttons());
    presentation().draw_hud(menu().canvas(), theatre_.player()->timing(),
                            [&](present::HudFrame& frame) {
                              frame.foot = bottom_bar_height(rows);
                              frame.frames_a_second = input().frames_a_second;
                            });
    if (menu().notches() != 0) {
      theatre_.follow(menu().notches() < 0 ? -1 : 1);
    }
    show_bottom_bar(rows);
    has_protested_ = has_protested_ && !theatre_.playing();
    if (has_protested_) {
      ui::draw_hint(menu().canvas(), context().social.changes().notice,
                    bottom_bar_height(rows) + 24);
    }
    if (menu().asked_to_go_back()) {
      leave();
    }
  }

  std::vector<ui::Button> buttons() {
    const bool on_a_road = !presentation().stage()->venue.track->is_open_country();
    const bool is_crowded = !race_id_.empty();  // Shorter labels keep the buttons on one row.
    const char* ahead = is_crowded ? "Ahead" : "Car ahead";
    const char* behind = is_crowded ? "Behind" : "Car behind";
    std::vector<ui::Button> all{
        {theatre_.playing() ? "Pause" : "Play", [this] { theatre_.play_or_pause(); }},
        {fmt::format("{}{:g}\u00D7", is_crowded ? "" : "Speed ", theatre_.speed()),
         [this] { theatre_.next_speed(); }},
        {on_a_road ? ahead : "Previous", [this] { theatre_.follow(-1); }},
        {on_a_road ? behind : "Next", [this] { theatre_.follow(1); }},
        {camera_title(presentation().camera), [this] { presentation().next_camera(); }},
        {is_flying() ? "Fly" : "Hide", [this] {
           theatre_.controls_hidden = true;
           hidden_for_ = 0;
         }}};
    if (!theatre_.incidents().empty()) {
      all.push_back({"Incident", [this] { theatre_.show_next_incident(); }});
    }
    if (shell::time_trial_of(presentation().settings().traits()) != nullptr &&
        presentation().settings().goal == track::Goal::time) {
      all.push_back({"Race ghost", [this] {
                       race_replay_ghost(context(), theatre_.player(), theatre_.seat(),
                                         presentation().stage());
                     }});
    }
    if (!race_id_.empty()) {
      all.push_back({"Result", [this] {
                       pause();
                       open_decided_race(context(), race_id_);
                     }});
    }
    if (protester_slot_) {
      all.push_back({"Protest", [this] { protest(); }});
    }
    all.push_back({"Leave", [this] { leave(); }});
    return all;
  }

  void pause() {
    if (theatre_.playing()) {
      theatre_.play_or_pause();
    }
  }

  void protest() {
    pause();
    const race::Settings& settings = presentation().settings();
    const race::Incident* incident = theatre_.incident_on_show();
    offer_protest(context(), settings,
                  {race_id_, theatre_.seconds(), settings.racer_in(*protester_slot_),
                   theatre_.seat(), incident != nullptr ? std::optional(*incident) : std::nullopt});
    has_protested_ = true;
  }

  void show_incident(const ui::Box& box) {
    const race::Incident* incident = theatre_.incident_on_show();
    menu().canvas().text(
        box.at(0.5F, 0.5F), ui::Font::label, incident != nullptr ? ui::white : ui::muted,
        incident != nullptr ? present::incident_words(*incident, presentation().settings())
                            : "Marks are incidents. Red ones earned points.",
        ui::Align::centre, box.size.x);
  }

  /// The line has a notch at each of the followed racer's laps, and a mark over each incident. That
  /// racer's own marks are taller.
  void show_timeline(const ui::Box& box) {
    const ui::Canvas& canvas = menu().canvas();
    const netcode::ReplayPlayer& player = *theatre_.player();
    const double length = player.last_seconds() - player.first_seconds();
    const auto share_at = [&](double seconds) {
      return static_cast<float>((seconds - player.first_seconds()) / length);
    };
    const ui::Box line{box.corner + Vec2(92, 0), box.size - Vec2(184, 0)};
    canvas.figures(box.at(0, 0.5F), ui::Font::body, ui::white, clock_words(theatre_.seconds()),
                   ui::Align::left);
    canvas.figures(box.at(1, 0.5F), ui::Font::body, ui::muted, clock_words(player.last_seconds()),
                   ui::Align::right);
    for (const race::RaceEvent& event : player.events()) {
      if (event.kind == race::EventKind::lap && event.racer == theatre_.seat()) {
        canvas.fill({line.at(share_at(player.seconds_at(event.tick)), 0.5F) - Vec2(1, 9), {2, 18}},
                    ui::muted, 0);
      }
    }
    for (const race::Incident& incident : theatre_.incidents()) {
      const bool is_own = incident.racer == theatre_.seat() || incident.other == theatre_.seat();
      const Vec2 size(4, is_own ? 11 : 6);
      const Vec2 foot = line.at(share_at(player.seconds_at(incident.tick)), 0.5F) - Vec2(2, 7);
      canvas.fill({foot - Vec2(0, size.y), size}, incident.points > 0 ? ui::accent : ui::gold, 1);
    }
    const float before = share_at(theatre_.seconds());
    float share = before;
    const double step = theatre_.playing() ? std::max(length / 50, 5.0) : 1;  // s
    if (bare_slider(menu(), line, fmt::format("{:.0f} s", theatre_.seconds()), share,
                    static_cast<float>(step / length))) {
      theatre_.play_or_pause();
    } else if (share != before) {
      theatre_.seek(player.first_seconds() + share * length);
    }
  }

  void show_clear_view() {
    constexpr float seconds_of_help = 5;
    hidden_for_ += input().seconds;
    if (hidden_for_ < seconds_of_help) {
      const std::string flying = fmt::format(
          "Drive to fly   \u00B7   Gears: up and down   \u00B7   Look ({}): turn   \u00B7   ",
          prompt_for(context(), input::Action::look_left));
      ui::draw_hint(menu().canvas(),
                    (is_flying() ? flying : "") + "Esc or B: back to the controls");
    }
    if (menu().asked(ui::Menu::Kind::accept)) {
      theatre_.play_or_pause();
    } else if (menu().asked_to_go_back() || menu().asked(ui::Menu::Kind::click)) {
      theatre_.controls_hidden = false;
    }
  }

  void leave() {
    go_back();
    refresh_menus(context());
  }

  shell::Theatre theatre_;
  Retry reopen_;
  std::string race_id_;
  std::optional<int> protester_slot_;  ///< The player's own, if they may protest.
  bool has_protested_ = false;         ///< Until the replay plays on, it shows what became of that.
  float hidden_for_ = 0;               ///< s
};

}  // namespace

void open_theatre(Context& context, shell::Theatre theatre, const Retry& reopen,
                  const std::string& race_id) {
  open<TheatreScreen>(context, std::move(theatre), reopen, race_id);
}

}  // namespace hairpin::screens
