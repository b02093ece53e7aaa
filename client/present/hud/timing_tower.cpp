#include "client/present/hud/timing_tower.hpp"

#include "client/ui/panels.hpp"
#include "core/base/text.hpp"

namespace hairpin::present {
namespace {

void write_best_laps(std::vector<TowerRow>& rows, const netcode::RaceView& view) {
  const int best_ms = view.racers[rows.front().racer].status.best_lap_ms;
  for (TowerRow& row : rows) {
    const int own_ms = view.racers[row.racer].status.best_lap_ms;
    if (own_ms <= 0) {
      row.figure = "No time";
    } else {
      row.figure = row.place == 1 ? format_time(own_ms / 1000.0)
                                  : fmt::format("+{:.3f}", (own_ms - best_ms) / 1000.0);
    }
  }
}

/// Places are the server's, and gaps are judged from the picture, which is a moment ahead of it. So
/// a gap is raised where it would otherwise put two rows in the wrong order.
void write_gaps(std::vector<TowerRow>& rows, const netcode::RaceView& view,
                const netcode::Timing& timing) {
  const auto own = std::ranges::find(rows, view.seat, &TowerRow::racer) - rows.begin();
  for (const int way : {-1, 1}) {
    double least = 0;
    for (auto index = own; index >= 0 && index < std::ssize(rows); index += way) {
      TowerRow& row = rows[index];
      const race::Standing& standing = view.racers[row.racer].standing;
      const auto gap =
          way < 0 ? timing.gap(view, row.racer, view.seat) : timing.gap(view, view.seat, row.racer);
      if (standing.out()) {
        row.figure = standing.retired ? "OUT" : "FIN";
      } else if (gap && index != own) {
        least = std::max(least, *gap);
        row.figure = fmt::format("{}{:.1f}", way < 0 ? '-' : '+', least);
      }
    }
  }
}

/// Against the clock, the leader's row stays, since the gaps are to it.
void keep_rows_near(std::vector<TowerRow>& rows, int seat, bool against_the_clock) {
  const std::ptrdiff_t kept = std::min<std::ptrdiff_t>(against_the_clock ? 8 : 5, std::ssize(rows));
  const auto own = std::ranges::find(rows, seat, &TowerRow::racer) - rows.begin();
  const auto first = std::clamp<std::ptrdiff_t>(own - kept / 2, 0, std::ssize(rows) - kept);
  const std::ptrdiff_t pinned = against_the_clock ? 1 : 0;
  rows.erase(rows.begin() + first + kept, rows.end());
  rows.erase(rows.begin() + pinned, rows.begin() + pinned + first);
}

void draw_tower_row(const HudFrame& frame, const ui::Box& box, const TowerRow& row) {
  const ui::Canvas& canvas = frame.canvas;
  const race::Entrant& entrant = frame.settings.entrants[row.racer];
  const bool is_own = row.racer == frame.view.seat;
  const ui::Colour others = frame.view.racers[row.racer].status.absent ? ui::muted : ui::white;
  const ui::Colour words = is_own ? ui::ink : others;
  canvas.fill(box, is_own ? ui::white.faded(0.9F) : ui::plate, 4);
  canvas.text(box.at(0, 0.5F) + Vec2(26, 0), ui::Font::label, words, std::to_string(row.place),
              ui::Align::right);
  ui::draw_paint_chip(canvas, {box.at(0, 0.5F) + Vec2(33, -7), {5, 14}}, {entrant.colour});
  canvas.text(box.at(0, 0.5F) + Vec2(46, 0), ui::Font::label, words, entrant.name, ui::Align::left,
              box.size.x - 66 - std::max(canvas.width_of(ui::Font::label, row.figure), 38.0F));
  canvas.figures(box.at(1, 0.5F) - Vec2(10, 0), ui::Font::label, words, row.figure,
                 ui::Align::right);
}

}  // namespace

std::vector<TowerRow> tower_rows(const race::Settings& settings, const netcode::RaceView& view,
                                 const netcode::Timing& timing, bool shows_scores) {
  std::vector<TowerRow> rows;
  for (const int racer : netcode::running_order(view, settings.against_the_clock())) {
    rows.push_back({racer, static_cast<int>(rows.size()) + 1});
    if (shows_scores && settings.goal != track::Goal::time) {
      rows.back().figure = std::to_string(view.racers[racer].status.score);
    }
  }
  if (settings.against_the_clock()) {
    write_best_laps(rows, view);
  } else if (settings.goal == track::Goal::time) {
    write_gaps(rows, view, timing);
  }
  return rows;
}

void draw_order(const HudFrame& frame, bool shows_scores) {
  // So that 32 racers take three columns, which end above the news.
  constexpr int rows_a_column = 11;
  std::vector<TowerRow> rows = tower_rows(frame.settings, frame.view, frame.timing, shows_scores);
  if (rows.size() < 2) {
    return;
  }
  if (!frame.all_players) {
    keep_rows_near(rows, frame.view.seat, frame.settings.against_the_clock());
  }
  for (int row = 0; row < std::ssize(rows); ++row) {
    const glm::ivec2 cell(row / rows_a_column, row % rows_a_column);
    draw_tower_row(frame, {Vec2(hud_margin, 112) + Vec2(cell) * Vec2(262, 26), {256, 24}},
                   rows[row]);
  }
}

}  // namespace hairpin::present
