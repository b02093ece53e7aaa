#include "client/shell/page.hpp"
#include "core/base/text.hpp"

namespace hairpin::shell {
namespace {

using input::Action;

constexpr float desk_height = 128;

std::string camera_title(present::CameraKind camera) {
  constexpr std::array titles{"Chase", "Bonnet", "Cockpit", "Trackside", "Director", "Free"};
  return titles.at(static_cast<std::size_t>(camera));
}

std::string clock_words(double seconds) {
  const std::string time = format_time(std::max(seconds, 0.0));
  return time.substr(0, time.size() - 2);
}

/// With a notch at each of the followed car's laps.
void timeline(const Page& page, Theatre& theatre, const Box& box) {
  const netcode::ReplayPlayer& player = *theatre.player();
  const double length = player.last_seconds() - player.first_seconds();
  const auto share_at = [&](double seconds) {
    return static_cast<float>((seconds - player.first_seconds()) / length);
  };
  const Box line{box.corner + Vec2(92, 0), box.size - Vec2(184, 0)};
  page.canvas.figures(box.at(0, 0.5F), ui::Font::body, ui::white, clock_words(theatre.seconds()),
                      ui::Align::left);
  page.canvas.figures(box.at(1, 0.5F), ui::Font::body, ui::muted,
                      clock_words(player.last_seconds()), ui::Align::right);
  for (const rules::RaceEvent& event : player.events()) {
    if (event.kind == rules::EventKind::lap && event.racer == theatre.seat()) {
      page.canvas.fill(
          {line.at(share_at(player.seconds_at(event.tick)), 0.5F) - Vec2(1, 9), {2, 18}}, ui::muted,
          0);
    }
  }
  const float before = share_at(theatre.seconds());
  float share = before;
  const double step = theatre.playing() ? std::max(length / 50, 5.0) : 1;  // s
  if (page.menu.slider(page.canvas, line, {}, fmt::format("{:.0f} s", theatre.seconds()), share,
                       static_cast<float>(step / length))) {
    theatre.play_or_pause();
  } else if (share != before) {
    theatre.seek(player.first_seconds() + share * length);
  }
}

void theatre_desk(const Page& page, Theatre& theatre) {
  present::Presentation& presentation = *theatre.presentation();
  const float width = std::min(page.canvas.size().x - 2 * present::hud_margin, 1232.0F);
  const Box desk{{(page.canvas.size().x - width) / 2, page.canvas.size().y - desk_height - 8},
                 {width, desk_height - 8}};
  page.canvas.fill(desk, ui::ink.faded(0.9F), 12);
  const Box room{desk.corner + 14.0F, desk.size - 28.0F};
  timeline(page, theatre, {room.corner, {room.size.x, 30}});
  const bool flying = presentation.camera == present::CameraKind::free;
  const bool has_ghost = !presentation.stage()->venue.track->is_open_country();
  std::vector<std::string> labels{theatre.playing() ? "Pause" : "Play",
                                  fmt::format("Speed {:g}\u00D7", theatre.speed()),
                                  has_ghost ? "Car ahead" : "Previous",
                                  has_ghost ? "Car behind" : "Next",
                                  camera_title(presentation.camera),
                                  flying ? "Fly" : "Hide",
                                  "Race ghost",
                                  "Leave"};
  if (!has_ghost) {
    std::erase(labels, "Race ghost");
  }
  switch (page.button_row(room, labels)) {
    case 0:
      return theatre.play_or_pause();
    case 1:
      return theatre.next_speed();
    case 2:
      return theatre.follow(-1);
    case 3:
      return theatre.follow(1);
    case 4:
      return presentation.next_camera();
    case 5:
      theatre.controls_hidden = true;
      page.browsing.waited = 0;
      return;
    case 6:
      return has_ghost ? page.game.race_shown_ghost() : page.game.go_back();
    case 7:
      return page.game.go_back();
    default:
      if (page.menu.asked_to_go_back()) {
        page.game.go_back();
      }
  }
}

void clear_view(const Page& page, Theatre& theatre) {
  constexpr float seconds_of_help = 5;
  using Kind = ui::Menu::Kind;
  page.browsing.waited += page.frame_input.seconds;
  if (page.browsing.waited < seconds_of_help) {
    const bool flying = theatre.presentation()->camera == present::CameraKind::free;
    ui::draw_hint(
        page.canvas,
        fmt::format("{}Esc or B: back to the controls",
                    flying ? fmt::format("Drive to fly   \u00B7   Gears: up and down   \u00B7   "
                                         "Look ({}): turn   \u00B7   ",
                                         page.prompt(Action::look_left))
                           : ""));
  }
  if (page.menu.asked(Kind::accept)) {
    theatre.play_or_pause();
  } else if (page.menu.asked_to_go_back() || page.menu.asked(Kind::click)) {
    theatre.controls_hidden = false;
  }
}

}  // namespace

void theatre_screen(const Page& page) {
  Theatre& theatre = *page.game.theatre();
  if (page.frame_input.pressed[Action::camera]) {
    theatre.presentation()->next_camera();
  }
  if (theatre.controls_hidden) {
    clear_view(page, theatre);
    return;
  }
  theatre.presentation()->draw_hud(page.canvas, theatre.player()->timing(),
                                   [&](present::HudFrame& frame) {
                                     frame.foot = desk_height - 8;
                                     frame.frames_a_second = page.frame_input.frames_a_second;
                                   });
  if (page.menu.notches() != 0) {
    theatre.follow(page.menu.notches() < 0 ? -1 : 1);
  }
  theatre_desk(page, theatre);
}

}  // namespace hairpin::shell
