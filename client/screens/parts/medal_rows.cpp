#include "client/screens/parts/medal_rows.hpp"

#include <fmt/core.h>

#include "client/ui/panels.hpp"
#include "core/base/text.hpp"

namespace hairpin::screens {
namespace {

using competition::all_medals;
using competition::Medal;

constexpr float medal_tile_height = 62;
constexpr int medal_kinds = all_medals.size();

ui::Box medal_tile_in(const ui::Box& row, Medal medal) {
  return ui::part_of(row, static_cast<int>(medal), medal_kinds);
}

/// A medal that is won is a full disc on a tile of its colour, and any other is a ring.
void draw_medal_tile(const ui::Canvas& canvas, const ui::Box& box, Medal medal, bool is_won,
                     const std::string& figure) {
  constexpr float radius = 7;
  const ui::Colour colour{competition::medal_colours[medal]};
  const std::string title(competition::medal_titles[medal]);
  canvas.fill(box, is_won ? colour.faded(0.2F) : ui::white.faded(0.06F));
  const float half = std::min(canvas.width_of(ui::Font::label, title), box.size.x - 32) / 2;
  const Vec2 centre = box.at(0.5F, 0.3F) - Vec2(half + 3, 0);
  if (is_won) {
    canvas.disc(centre, radius, colour);
  } else {
    canvas.stroke({centre - radius, Vec2(2 * radius)}, colour, 2, radius);
  }
  canvas.text(centre + Vec2(radius + 6, 0), ui::Font::label, colour, title, ui::Align::left,
              2 * half + 1);
  canvas.text(box.at(0.5F, 0.7F), ui::Font::body, ui::white, figure, ui::Align::centre,
              box.size.x - 12);
}

}  // namespace

void add_medal_times(ui::Column& rows, const std::optional<competition::MedalTimes>& times,
                     int own_ms, const std::function<void(Medal)>& on_press) {
  rows.custom(medal_tile_height, [=, &menu = rows.menu()](const ui::Box& row) {
    for (const Medal medal : all_medals) {
      const ui::Box box = medal_tile_in(row, medal);
      const std::string time = times ? format_time((*times)[medal] / 1000.0) : "-";
      const bool is_won = times && own_ms > 0 && own_ms <= (*times)[medal];
      draw_medal_tile(menu.canvas(), box, medal, is_won, time);
      const std::string words = fmt::format("{} medal{}{}", competition::medal_titles[medal],
                                            times ? ": " + time : "", is_won ? ", won" : "");
      if (outline(menu, box, words) && times) {
        on_press(medal);
      }
    }
  });
}

void mark_medals(ui::Table& table, const std::vector<api::LeaderboardRow>& rows,
                 const competition::MedalTimes& times) {
  for (std::size_t i = 0; i < rows.size(); ++i) {
    if (const auto medal = medal_won(times, rows[i].milliseconds())) {
      table.rows.at(i).paint = ui::Colour{competition::medal_colours[*medal]};
    }
  }
}

std::string next_medal_words(const competition::MedalTimes& times, int time_ms) {
  const std::optional<Medal> next = next_medal(times, time_ms);
  return next ? fmt::format("{:.3f} s to {}", (time_ms - times[*next]) / 1000.0,
                            competition::medal_names[*next])
              : "Every medal won";
}

void add_medal_counts(ui::Column& rows, const api::MedalProgress& progress) {
  rows.custom(medal_tile_height,
              [counts = progress.counts, &menu = rows.menu()](const ui::Box& row) {
                for (const Medal medal : all_medals) {
                  draw_medal_tile(menu.canvas(), medal_tile_in(row, medal), medal,
                                  counts[medal] > 0, std::to_string(counts[medal]));
                }
              });
  int won = 0;
  for (const Medal medal : all_medals) {
    won += progress.counts[medal] * (static_cast<int>(medal) + 1);  // It includes those below it.
  }
  const int all = medal_kinds * static_cast<int>(progress.events.size());
  rows.custom(24, [=, &menu = rows.menu()](const ui::Box& row) {
    const ui::Canvas& canvas = menu.canvas();
    const std::string words = fmt::format("{} of {} medals", won, all);
    const float room = row.size.x - canvas.width_of(ui::Font::label, words) - 16;
    ui::draw_meter(canvas, {row.at(0, 0.5F) - Vec2(0, 4), {room, 8}},
                   static_cast<float>(won) / static_cast<float>(std::max(all, 1)));
    canvas.text(row.at(1, 0.5F), ui::Font::label, ui::muted, words, ui::Align::right);
  });
}

ui::Table medal_progress_table(const api::MedalProgress& progress) {
  ui::Table table{{"EVENT", "MEDAL", "BEST TIME"}, {}, "This server has no timed events."};
  for (const auto& [medals, best_ms] : progress.events) {
    ui::TableRow& row = table.rows.emplace_back();
    row.name = medals.event.title;
    row.figures = {"-", best_ms > 0 ? format_time(best_ms / 1000.0) : "-"};
    if (!medals.times) {
      continue;
    }
    row.note = next_medal_words(*medals.times, best_ms);
    row.note_colour = ui::muted;
    if (const auto medal = medal_won(*medals.times, best_ms)) {
      row.figures[0] = competition::medal_titles[*medal];
      row.paint = ui::Colour{competition::medal_colours[*medal]};
    }
  }
  return table;
}

}  // namespace hairpin::screens
