#include "client/screens/parts/result_rows.hpp"

#include "client/screens/parts/tables.hpp"
#include "client/screens/parts/weekend_words.hpp"

namespace hairpin::screens {

void add_last_result(ui::Column& rows, const shell::Context& context) {
  const shell::GroupClient& groups = *context.groups;
  const std::vector<api::HeatResult>& heats = groups.group().value().last_results;
  if (heats.empty()) {
    rows.paragraph("Nothing has been raced here yet.");
    return;
  }
  const std::string& name = groups.self().name;
  const auto own = std::ranges::find_if(heats, [&](const api::HeatResult& heat) {
    return std::ranges::count(heat.placings, name, &api::Placing::name) > 0;
  });
  const api::HeatResult& heat = own == heats.end() ? heats.front() : *own;
  const api::Room& room = groups.room_of_last_results();
  rows.paragraph(
      fmt::format("{} at {}", session_title(heat.kind), context.choice.title_of(heat.track)),
      ui::white);
  add_table(
      rows, "last result",
      heat_table(heat, mode_of(room, context.choice), event_of(room, context.choice).goal, name),
      [&menu = rows.menu()](int) { menu.focus_on(0); });
}

void add_standings(ui::Column& rows, const shell::GroupClient& groups) {
  add_table(rows, "standings",
            standings_table(groups.group().value().standings, groups.self().name),
            [&menu = rows.menu()](int) { menu.focus_on(0); });
}

}  // namespace hairpin::screens
