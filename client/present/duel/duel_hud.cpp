#include "client/present/duel/duel_hud.hpp"

#include "core/modes/duel/mode.hpp"
#include "core/modes/duel/state.hpp"

namespace hairpin::present {
namespace {

/// Draws from the middle of the screen outward, to the left if `side` is -1.
void draw_fighter(const HudFrame& frame, int racer, float side) {
  constexpr Vec2 size{340, 62};
  constexpr float clock_room = 70;
  const ui::Canvas& canvas = frame.canvas;
  const netcode::RacerView& fighter = frame.view.racers.at(racer);
  const race::Entrant& entrant = frame.settings.entrants.at(racer);
  const float middle = canvas.size().x / 2 + side * (clock_room + size.x / 2);
  const ui::Box box{{middle - size.x / 2, hud_margin}, size};
  canvas.fill(box, ui::plate);
  canvas.text({middle + side * (size.x / 2 - 14), hud_margin + 19}, ui::Font::label, ui::white,
              entrant.name, side < 0 ? ui::Align::left : ui::Align::right, size.x - 90);
  const ui::Box bar{box.corner + Vec2(14, 36), {size.x - 28, 14}};
  const int health = frame.view.mode<duel::State>().fighters.at(racer).health;
  const float left =
      bar.size.x * std::clamp(static_cast<float>(health) / duel::full_health, 0.0F, 1.0F);
  canvas.fill(bar, ui::white.faded(0.15F), 4);
  if (left > 0) {
    canvas.fill({bar.corner + Vec2(side < 0 ? bar.size.x - left : 0, 0), {left, bar.size.y}},
                ui::Colour{entrant.colour}, 4);
  }
  for (int round = 0; round < duel::rounds_to_win; ++round) {
    canvas.disc(
        {middle - side * (size.x / 2 - 21 - 19 * static_cast<float>(round)), hud_margin + 19}, 6.5F,
        round < fighter.status.score ? ui::gold : ui::white.faded(0.2F));
  }
}

void draw_round_clock(const HudFrame& frame, const duel::Bout& bout, int seconds) {
  const double now = bout.ended_at > 0 ? bout.ended_at : frame.view.tick();
  const double left = seconds - std::max(now - bout.starts_at, 0.0) / physics::ticks_per_second;
  const ui::Box box{{frame.canvas.size().x / 2 - 62, hud_margin}, {124, 62}};
  frame.canvas.fill(box, ui::plate);
  frame.canvas.figures(box.at(0.48F, 0.5F), ui::Font::heading, clock_colour(left),
                       fmt::format("{:.0f}", std::max(std::ceil(left), 0.0)), ui::Align::centre);
}

std::string banner_for(const HudFrame& frame, const duel::Bout& bout) {
  constexpr int ticks_to_call = 40;
  if (bout.ended_at == 0) {
    if (frame.view.tick() < bout.starts_at) {
      return fmt::format("Round {}", bout.round);
    }
    return frame.view.tick() < bout.starts_at + ticks_to_call ? "Fight" : "";
  }
  if (bout.winner < 0) {
    return "A draw";
  }
  const bool is_all = frame.view.racers.at(bout.winner).status.score >= duel::rounds_to_win;
  const bool is_own = frame.driving && bout.winner == frame.view.seat;
  return fmt::format("{} the {}",
                     is_own ? "You win" : frame.settings.entrants.at(bout.winner).name + " wins",
                     is_all ? "duel" : "round");
}

/// Draws words in the middle of the screen. They need a plate, since the opponent is always behind
/// them.
void draw_call(const ui::Canvas& canvas, float down, ui::Font font, ui::Colour colour,
               const std::string& words) {
  if (words.empty()) {
    return;
  }
  const Vec2 middle{canvas.size().x / 2, down};
  const Vec2 size{canvas.width_of(font, words) + 36, font == ui::Font::heading ? 62 : 38};
  canvas.fill({middle - size / 2.0F, size}, ui::plate);
  canvas.text(middle, font, colour, words, ui::Align::centre);
}

void draw_last_blow(const HudFrame& frame) {
  constexpr double ticks_shown = 60;
  constexpr std::array<const char*, 4> limbs{"Head", "Body", "Arm", "Leg"};
  if (frame.view.events.empty()) {
    return;
  }
  const race::RaceEvent& event = frame.view.events.back();
  const bool is_hit = event.kind == duel::hit_event;
  if (frame.view.tick() < event.tick + ticks_shown && (is_hit || event.kind == duel::parry_event)) {
    const auto limb = static_cast<unsigned>(event.value) % duel::limbs_kept % limbs.size();
    draw_call(
        frame.canvas, 116, ui::Font::body, event.racer == frame.view.seat ? ui::mint : ui::accent,
        is_hit ? fmt::format("{}  {}", limbs.at(limb), event.value / duel::limbs_kept) : "Parried");
  }
}

void draw_aim(const ui::Canvas& canvas, Vec2 aim) {
  constexpr float radius = 46;
  const Vec2 middle = canvas.size() / 2.0F;
  canvas.stroke({middle - radius, Vec2(2 * radius)}, ui::white.faded(0.22F), 1.5F, radius);
  canvas.disc(middle - radius * aim, 5, ui::white.faded(0.85F));
}

}  // namespace

void draw_duel(const HudFrame& frame) {
  const duel::Bout& bout = frame.view.mode<duel::State>().bout;
  draw_fighter(frame, frame.view.seat, -1);
  draw_fighter(frame, 1 - frame.view.seat, 1);
  draw_round_clock(frame, bout, frame.event().seconds);
  draw_last_blow(frame);
  if (frame.aim && bout.ended_at == 0) {
    draw_aim(frame.canvas, *frame.aim);
  }
  if (frame.view.phase != wire::Phase::waiting) {
    draw_call(frame.canvas, 190, ui::Font::heading, ui::gold, banner_for(frame, bout));
  }
}

}  // namespace hairpin::present
