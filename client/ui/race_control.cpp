#include "client/ui/race_control.hpp"

#include <fmt/core.h>

#include "client/ui/panels.hpp"
#include "core/rules/pit_visit.hpp"

namespace hairpin::ui {
namespace {

constexpr Colour green{0x19B37A};
constexpr float pit_notice_range = 500;  // m before the wall
constexpr float damage_worth_a_stop = 0.25F;

/// Rows down the right of the screen, each with a sign and a few words.
class Signals {
 public:
  Signals(const Canvas& canvas, float top) : canvas_(canvas), top_(top) {}

  /// Returns the room for the sign.
  Box add(const std::string& heading, const std::string& detail) {
    const Box box{{canvas_.size().x - 260, top_}, {236, 56}};
    top_ += 61;
    canvas_.fill(box, plate);
    canvas_.text(box.corner + Vec2(64, 19), Font::label, white, heading, Align::left, 164);
    canvas_.text(box.corner + Vec2(64, 38), Font::label, muted, detail, Align::left, 164);
    return {box.corner + Vec2(12, 13), {40, 30}};
  }

  void add(Colour colour, const std::string& sign, const std::string& heading,
           const std::string& detail) {
    const Box box = add(heading, detail);
    canvas_.fill(box, colour, 4);
    canvas_.text(box.at(0.5F, 0.5F), Font::body, ink, sign, Align::centre, 34);
  }

 private:
  const Canvas& canvas_;
  float top_;
};

void draw_flag(const Canvas& canvas, Signals& signals, const rules::Standing& standing) {
  if (standing.flag == rules::Flag::yellow) {
    signals.add(gold, "", "YELLOW FLAG", "A car is stopped ahead");
  } else if (standing.flag == rules::Flag::blue) {
    signals.add({0x1F7BEA}, "", "BLUE FLAG", "Let the leaders by");
  } else if (standing.flag == rules::Flag::chequered) {
    const Box flag = signals.add("CHEQUERED FLAG",
                                 standing.finished() ? "You have finished" : "The finish is ahead");
    for (int square = 0; square < 12; ++square) {
      const glm::ivec2 cell(square % 4, square / 4);
      canvas.fill({flag.corner + 10.0F * Vec2(cell), {10, 10}},
                  (cell.x + cell.y) % 2 == 0 ? white : Colour{0}, 0);
    }
  }
}

/// Each with the seconds that it has left.
void draw_powers(Signals& signals, const netcode::RaceView& view) {
  constexpr std::array<const char*, rules::powers.size()> meanings{
      "Hold the throttle", "Every coin counts twice", "Thrown into the air",
      "You are held back", "Left is right",           "The floor is like ice"};
  for (std::size_t power = 0; power < rules::powers.size(); ++power) {
    const double left =
        (view.own().status.under_until.at(power) - view.tick()) / sim::ticks_per_second;
    if (left > 0) {
      std::string heading(rules::powers.at(power).title);
      std::ranges::transform(heading, heading.begin(),
                             [](char letter) { return std::toupper(letter); });
      signals.add({rules::powers.at(power).colour}, fmt::format("{:.0f}", std::ceil(left)), heading,
                  meanings.at(power));
    }
  }
}

void draw_pit_signals(const Canvas& canvas, const Lens& lens, Signals& signals,
                      const track::Road& road, const netcode::RaceView& view) {
  const netcode::RacerView& own = view.own();
  const rules::Standing& standing = own.standing;
  const track::PitLane& lane = *road.pit_lane();
  const float into = road.into_pit_lane(own.readings.place->distance);
  const std::string limit = fmt::format("{:.0f}", lane.speed_limit / kmh(1));
  const bool needs_pits = standing.drive_throughs > 0 || own.car.damage > damage_worth_a_stop;
  if (!road.in_pits(*own.readings.place)) {
    const float to_go = lane.wall_start() - into;
    if (needs_pits && to_go > 0 && to_go < pit_notice_range) {
      signals.add(white, limit, lane.side > 0 ? "PITS ON THE LEFT" : "PITS ON THE RIGHT",
                  fmt::format("Limit starts in {:.0f} m", 10 * std::ceil(to_go / 10)));
    }
    return;
  }
  if (standing.pit.serviced) {
    signals.add(green, "GO", "REPAIRED", "Watch for traffic");
  } else if (standing.pit.box_ticks > 0) {
    const int left = rules::service_ticks(own.car.damage) - standing.pit.box_ticks;
    signals.add(gold, std::to_string(left / sim::ticks_per_second + 1), "REPAIRING",
                "Stay in the box");
  } else {
    signals.add(
        white, limit, "PIT LIMITER",
        standing.drive_throughs > 0 ? "Drive through, no stop" : "Stop in your box to repair");
    const Vec3 box =
        road.section(lane.start + lane.box_of(view.seat)).point(lane.side * lane.box_row());
    if (const auto at = lens.project(box + 2.0F * z_axis); at && into < lane.box_of(view.seat)) {
      draw_tag(canvas, *at, "YOUR BOX", gold);
    }
  }
}

}  // namespace

float draw_start_lights(const Canvas& canvas, const netcode::RaceView& view, float top) {
  const bool resuming = view.resumes_in > 0 && !view.out_of_touch;
  if (!resuming && (view.phase != wire::Phase::running || view.seconds > 0.8)) {
    return top;
  }
  const bool go = !resuming && view.seconds >= 0;
  const int left = static_cast<int>(std::ceil(resuming ? view.resumes_in : -view.seconds));
  const Box box{{canvas.size().x / 2 - 146, top}, {292, 100}};
  canvas.fill(box, plate, 50);
  for (int light = 0; light < 3; ++light) {
    const Vec2 centre = box.at(0.5F, 0.5F) + Vec2(96 * (light - 1), 0);
    const bool lit = light <= 3 - left;
    canvas.disc(centre, 40, go ? green : (lit ? accent : white.faded(0.12F)));
    if (go ? light == 1 : light == 3 - left) {
      canvas.text(centre, Font::heading, white, go ? "GO" : std::to_string(left), Align::centre);
    }
  }
  return box.at(0, 1).y + 12;
}

void draw_race_control(const Canvas& canvas, const Lens& lens, const track::Road& road,
                       const netcode::RaceView& view, bool spectating) {
  const netcode::RacerView& own = view.own();
  const rules::Standing& standing = own.standing;
  Signals signals(canvas, road.empty() ? 138 : 202);
  draw_powers(signals, view);
  draw_flag(canvas, signals, standing);
  if (standing.drive_throughs > 0) {
    signals.add(
        accent, standing.drive_throughs > 1 ? std::to_string(standing.drive_throughs) : "!",
        standing.last_offence == rules::Offence::jump_start ? "JUMP START" : "PIT LANE SPEEDING",
        road.pit_lane()
            ? "Drive through the pits"
            : fmt::format("{} s will be added", rules::unserved_penalty_ms(road) / 1000));
  } else if (!standing.lap_is_clean && !standing.finished() && !spectating) {
    signals.add(muted, "X", road.empty() ? "NOT FOR THE BOARD" : "LAP NOT CLEAN",
                "It will not be ranked");
  }
  if (road.pit_lane() && own.readings.place && !standing.finished()) {
    draw_pit_signals(canvas, lens, signals, road, view);
  }
  if (own.car.damage >= 0.05F) {
    signals.add(own.car.damage > damage_worth_a_stop ? accent : gold,
                fmt::format("{:.0f}", 100 * own.car.damage), "DAMAGE, %", "Less power, less grip");
  }
  if (view.wetness > 0) {
    signals.add({0x8FC7FF}, fmt::format("{:.0f}", 100 * rules::grip_when(view.wetness)),
                "RAIN: GRIP, %", "Brake earlier");
  }
}

}  // namespace hairpin::ui
