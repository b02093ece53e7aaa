#include "client/ui/panels.hpp"

#include <fmt/core.h>

#include "core/base/text.hpp"

namespace hairpin::ui {
namespace {

struct TableRow {
  int place;
  std::string name;
  std::array<std::string, 2> figures;
  std::optional<Colour> paint;
  bool is_own;
  std::string note = {};  ///< Small, after the name.
};

void draw_table(const Canvas& canvas, const Box& box, const std::array<std::string, 3>& headings,
                const std::vector<TableRow>& rows) {
  const std::array<float, 2> columns{box.at(1, 0).x - 150, box.at(1, 0).x - 16};
  float y = box.corner.y + 8;
  canvas.text({box.corner.x + 76, y}, Font::label, muted, headings[0]);
  for (const int i : {0, 1}) {
    canvas.text({columns[i], y}, Font::label, muted, headings[i + 1], Align::right);
  }
  for (const TableRow& row : rows) {
    const Box bar = table_row(box, static_cast<int>(&row - rows.data()));
    y = bar.at(0, 0.5F).y;
    canvas.fill(bar, row.is_own ? accent.faded(0.45F) : white.faded(0.06F), 6);
    canvas.figures({box.corner.x + (row.place < 1000 ? 42.0F : 68.0F), y},
                   row.place < 10'000 ? Font::body : Font::label, row.place == 1 ? gold : white,
                   row.place > 0 ? std::to_string(row.place) : "-", Align::right);
    if (row.paint) {
      canvas.fill({{box.corner.x + 57, y - 9}, {6, 18}}, *row.paint, 2);
    }
    const float note_end = columns[0] - (headings[1].empty() ? -30.0F : 150.0F);
    canvas.text({box.corner.x + 76, y}, Font::body, white, row.name, Align::left,
                note_end - canvas.width_of(Font::label, row.note) - box.corner.x - 86);
    canvas.text({note_end, y}, Font::label, mint, row.note, Align::right);
    canvas.figures({columns[0], y}, Font::body, muted, row.figures[0], Align::right);
    canvas.figures({columns[1], y}, Font::body, white, row.figures[1], Align::right);
  }
}

void darken_the_left(const Canvas& canvas, float width = 440) {
  canvas.fade({{0, 0}, {width, canvas.size().y}}, ink.faded(0.94F), ink.faded(0.84F));
  canvas.fade({{width, 0}, {220, canvas.size().y}}, ink.faded(0.84F), ink.faded(0));
}

std::array<std::string, 3> results_headings(const rules::RaceSettings& settings, bool banks) {
  const rules::Mode& mode = rules::mode_named(settings.mode);
  const bool rides = mode.name == rules::slope_mode;
  if (mode.name == rules::duel_mode) {
    return {"FIGHTER", " ", "ROUNDS"};
  }
  if (settings.goal != track::Goal::time) {
    return {rides ? "RIDER" : "DRIVER", banks && mode.name == rules::arena_mode ? "BANKED" : " ",
            "SCORE"};
  }
  if (rides) {
    return {"RIDER", "TRICKS", "TIME"};
  }
  return {"DRIVER", mode.on_a_road ? "BEST LAP" : "RESETS", "TIME"};
}

}  // namespace

Box table_row(const Box& box, int index) {
  return {box.corner + Vec2(0, table_row_height * static_cast<float>(index + 1) - 8),
          {box.size.x, 32}};
}

Box draw_side_panel(const Canvas& canvas, const std::string& heading, float width) {
  darken_the_left(canvas, width + 68);
  canvas.text({60, 62}, Font::heading, white, heading, Align::left, width);
  return {{60, 104}, {width, canvas.size().y - 144}};
}

void draw_meter(const Canvas& canvas, const Box& box, float share) {
  canvas.fill(box, white.faded(0.14F), box.size.y / 2);
  canvas.fill({box.corner, box.size * Vec2(std::clamp(share, 0.0F, 1.0F), 1)},
              accent.faded(share > 0 ? 1 : 0), box.size.y / 2);
}

void draw_prompts(const Canvas& canvas,
                  std::span<const std::pair<std::string, std::string>> prompts) {
  constexpr Vec2 pitch(290, 34);
  const std::size_t rows = (prompts.size() + 1) / 2;
  const Vec2 size = pitch * Vec2(2, rows) + 24.0F;
  const Box card{{(canvas.size().x - size.x) / 2, canvas.size().y - size.y - 24}, size};
  canvas.fill(card, ink.faded(0.86F), 12);
  for (std::size_t index = 0; index < prompts.size(); ++index) {
    const glm::ivec2 cell(index / rows, index % rows);
    const Box key{card.corner + Vec2(16, 15) + pitch * Vec2(cell), {116, 28}};
    canvas.fill(key, white.faded(0.16F), 6);
    canvas.text(key.at(0.5F, 0.5F), Font::label, white, prompts[index].first, Align::centre, 106);
    canvas.text(key.at(1, 0.5F) + Vec2(14, 0), Font::label, white, prompts[index].second);
  }
}

Box draw_title(const Canvas& canvas) {
  darken_the_left(canvas);
  canvas.text({58, 80}, Font::huge, white, "HAIRPIN", Align::left, 376);
  canvas.fill({{60, 130}, {96, 6}}, accent, 3);
  return {{60, 164}, {372, canvas.size().y - 224}};
}

void draw_hint(const Canvas& canvas, const std::string& hint, float gap) {
  if (hint.empty()) {
    return;
  }
  const float width = std::min(canvas.width_of(Font::label, hint) + 36, canvas.size().x);
  const Box box{{canvas.size().x / 2 - width / 2, canvas.size().y - 34 - gap}, {width, 34}};
  canvas.fill(box, plate, 17);
  canvas.text(box.at(0.5F, 0.5F), Font::label, white, hint, Align::centre, width - 20);
}

void draw_tag(const Canvas& canvas, Vec2 at, const std::string& words, Colour colour) {
  const Vec2 size(canvas.width_of(Font::label, words) + 18, 22);
  const Box box{at - size * Vec2(0.5F, 1), size};
  canvas.fill(box, plate, 11);
  canvas.text(box.at(0.5F, 0.5F), Font::label, {colour.rgb}, words, Align::centre);
}

Box draw_card(const Canvas& canvas, Vec2 size, const std::string& heading,
              const std::string& note) {
  canvas.fill({{0, 0}, canvas.size()}, ink.faded(0.3F), 0);
  return draw_card_at(canvas, {(canvas.size() - size) / 2.0F, size}, heading, note);
}

Box draw_card_at(const Canvas& canvas, const Box& card, const std::string& heading,
                 const std::string& note) {
  constexpr float margin = 32;
  const Vec2 size = card.size;
  canvas.fill(card, ink.faded(0.94F), 14);
  const float room = size.x - 2 * margin;
  const float heading_room = room - std::min(canvas.width_of(Font::body, note), room / 3) - 24;
  canvas.text(card.corner + Vec2(margin, 50), Font::heading, white, heading, Align::left,
              heading_room);
  canvas.text(card.at(1, 0) + Vec2(-margin, 54), Font::body, muted, note, Align::right,
              room - std::min(canvas.width_of(Font::heading, heading), heading_room) - 23);
  return {card.corner + Vec2(margin, 96), size - Vec2(2 * margin, 96 + margin)};
}

void draw_figure(const Canvas& canvas, const Box& box, const std::string& label,
                 const std::string& figure) {
  canvas.fill(box, white.faded(0.06F));
  canvas.text(box.at(0.5F, 0.24F), Font::label, muted, label, Align::centre);
  canvas.text(box.at(0.5F, 0.64F), Font::heading, white, figure, Align::centre, box.size.x - 16);
}

void draw_chat(const Canvas& canvas, const Box& box, const std::deque<session::ChatLine>& lines) {
  constexpr float inset = 14;
  constexpr float name_height = 18;
  canvas.fill(box, white.faded(0.04F));
  const float left = box.corner.x + inset;
  const float width = box.size.x - 2 * inset;
  if (lines.empty()) {
    canvas.text(box.at(0.5F, 0.5F), Font::label, muted, "Nothing has been said yet.",
                Align::centre);
  }
  float y = box.at(0, 1).y;
  for (std::size_t index = lines.size(); index-- > 0;) {
    const session::ChatLine& line = lines[index];
    y -= canvas.paragraph_height(width, line.text) + name_height + 10;
    if (y < box.corner.y + 6) {
      return;
    }
    canvas.text({left, y + name_height / 2}, Font::label, gold, line.from, Align::left, width);
    canvas.paragraph({{left, y + name_height}, {width, 0}}, white, line.text);
  }
}

void draw_waiting(const Canvas& canvas, Vec2 at, double seconds) {
  for (int dot = 0; dot < 3; ++dot) {
    const auto pulse = static_cast<float>(0.5 + 0.5 * std::sin(6 * seconds - dot));
    canvas.disc(at + Vec2(6 + 20 * dot, 0), 6, accent.faded(0.3F + 0.7F * pulse));
  }
}

void draw_results(const Canvas& canvas, const Box& box, const std::vector<rules::Result>& results,
                  const rules::RaceSettings& settings, int seat, bool banks) {
  const rules::Mode& mode = rules::mode_named(settings.mode);
  const bool has_score = mode.name == rules::slope_mode;
  std::vector<TableRow> rows;
  for (const rules::Result& result : results) {
    const char* otherwise = result.retired ? "Retired" : "DNF";
    std::string time = result.finished ? format_time(result.total_ms / 1000.0) : otherwise;
    if (result.finished && !rows.empty()) {
      time = fmt::format("+{:.3f}", (result.total_ms - results.front().total_ms) / 1000.0);
    }
    TableRow row{result.position,
                 result.name + (result.penalty_ms > 0
                                    ? fmt::format("  ({} s penalty)", result.penalty_ms / 1000)
                                    : ""),
                 {result.best_lap_ms > 0 ? format_time(result.best_lap_ms / 1000.0) : "-", time},
                 Colour{settings.entrants.at(result.racer).colour},
                 result.racer == seat};
    if (settings.goal != track::Goal::time) {
      row.figures = {result.coins > 0 && banks ? fmt::format("+{}", result.coins) : "",
                     std::to_string(result.score)};
    } else if (has_score) {
      row.figures[0] = std::to_string(result.score);
    } else if (!mode.on_a_road) {
      row.figures[0] = std::to_string(result.resets);
    }
    if (rows.size() < most_table_rows) {
      rows.push_back(row);
    } else if (row.is_own) {
      rows.back() = row;
    }
  }
  draw_table(canvas, box, results_headings(settings, banks), rows);
}

void draw_board(const Canvas& canvas, const Box& box, const std::vector<session::BoardRow>& rows,
                const std::string& own_name) {
  if (rows.empty()) {
    canvas.paragraph(
        box, muted,
        "Nothing here yet. Make a clean run in an online race, and the top spot is yours.");
    return;
  }
  std::vector<TableRow> table;
  table.reserve(rows.size());
  const bool has_dates = box.size.x > 640;
  for (const session::BoardRow& row : rows) {
    table.push_back({row.rank,
                     row.name,
                     {has_dates ? row.set_at.substr(0, 10) : "",
                      row.score > 0 ? std::to_string(row.score) : format_time(row.seconds)},
                     {},
                     row.name == own_name,
                     row.verified ? "VERIFIED" : ""});
  }
  draw_table(canvas, box,
             {"DRIVER", has_dates ? "SET ON" : "", rows.front().score > 0 ? "SCORE" : "BEST TIME"},
             table);
}

void draw_ratings(const Canvas& canvas, const Box& box, const std::vector<session::BoardRow>& rows,
                  const std::string& own_name) {
  if (rows.empty()) {
    canvas.paragraph(box, muted, "Nobody has a rating yet.");
    return;
  }
  std::vector<TableRow> table;
  table.reserve(rows.size());
  for (const session::BoardRow& row : rows) {
    table.push_back({row.rank,
                     row.name,
                     {"", fmt::format("{:.1f}", row.rating.value_or(0))},
                     {},
                     row.name == own_name});
  }
  draw_table(canvas, box, {"FIGHTER", "", "RATING"}, table);
}

void draw_history(const Canvas& canvas, const Box& box,
                  const std::vector<session::PastRace>& races) {
  if (races.empty()) {
    canvas.paragraph(box, muted, "No races yet. Race other players online to earn a rating.");
    return;
  }
  std::vector<TableRow> table;
  table.reserve(races.size());
  for (const session::PastRace& race : races) {
    table.push_back({race.position,
                     race.track_title,
                     {race.finished_at.substr(0, 10),
                      race.rating_change ? fmt::format("{:+.1f}", *race.rating_change) : "-"},
                     {},
                     false});
  }
  draw_table(canvas, box, {"LATEST RACES", "ON", "RATING"}, table);
}

}  // namespace hairpin::ui
