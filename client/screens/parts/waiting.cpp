#include "client/screens/parts/waiting.hpp"

#include <fmt/core.h>

#include "client/netcode/race_thread.hpp"
#include "client/ui/containers.hpp"
#include "client/ui/panels.hpp"

namespace hairpin::screens {

void add_waiting(ui::Column& rows, std::optional<float> share) {
  rows.custom(waiting_height, [share, &canvas = rows.menu().canvas()](const ui::Box& box) {
    constexpr float dots_width = 70;
    ui::draw_waiting(canvas, box.at(0, 0.5F), netcode::steady_seconds());
    if (share) {
      ui::draw_meter(canvas, {box.at(0, 0.5F) + Vec2(dots_width, -4), {box.size.x - dots_width, 8}},
                     *share);
    }
  });
}

void add_request_status(ui::Column& rows, const shell::RequestQueue& requests) {
  requests.busy() ? add_waiting(rows) : rows.paragraph(requests.notice, ui::gold);
}

void show_waiting_card(ui::Menu& menu, const std::string& heading, const std::string& words,
                       std::optional<float> share, const std::function<void()>& cancel) {
  ui::Column body(menu);
  body.paragraph(words);
  add_waiting(body, share);
  ui::Column footer(menu);
  footer.button("Cancel", cancel);
  show_card(body, footer, {heading, {}, 620});
  if (menu.asked_to_go_back()) {
    cancel();
  }
}

std::string waiting_words(double estimate) {
  if (estimate < 3) {
    return "A race should be ready in a moment.";
  }
  return estimate < 90
             ? fmt::format("The wait has lately been about {:.0f} seconds.", estimate)
             : fmt::format("The wait has lately been about {:.0f} minutes.", estimate / 60);
}

}  // namespace hairpin::screens
