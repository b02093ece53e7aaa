#include "client/editor/blank_tracks.hpp"
#include "client/editor/ui/panels.hpp"
#include "client/editor/ui/widgets.hpp"

namespace hairpin::editor {
namespace {

using namespace widgets;

/// The traits of the chosen event's mode. A file may name an unknown one, which gets plain traits.
race::Mode mode_of_event(const Workshop& shop) {
  const race::Mode* mode = race::find_mode(shop.track().events.at(shop.event).mode);
  return mode != nullptr ? *mode : race::Mode{};
}

void add_event(Workshop& shop, const race::Mode& mode) {
  shop.edit("add an event", [&](track::Track& track) {
    track.events.push_back(new_event(track, mode, Vec2(shop.sight.target)));
  });
  shop.choose_event(static_cast<int>(shop.track().events.size()) - 1);
}

void draw_event_list(Workshop& shop) {
  std::vector<std::string> names;
  for (const track::Event& event : shop.track().events) {
    names.push_back(fmt::format("{} ({})", event.name, event.mode));
  }
  if (int index = shop.event; choice("Event", index, names)) {
    shop.choose_event(index);
  }
  if (button("Add", 3)) {
    ImGui::OpenPopup("Modes");
  }
  ImGui::BeginDisabled(names.size() == 1);
  if (button("Put first", 3)) {
    shop.selection.clear();
    shop.edit("reorder the events", [&](track::Track& track) {
      const auto chosen = track.events.begin() + std::exchange(shop.event, 0);
      std::rotate(track.events.begin(), chosen, chosen + 1);
    });
  }
  tip("The first event is the track's default.");
  if (button("Remove", 3)) {
    shop.selection.clear();
    shop.edit("remove an event",
              [&](track::Track& track) { track.events.erase(track.events.begin() + shop.event); });
  }
  ImGui::EndDisabled();
  if (ImGui::BeginPopup("Modes")) {
    for (const race::Mode* mode : race::all_modes()) {
      if (mode->on_a_road != shop.track().is_open_country() && mode->borrows_events_of.empty() &&
          row(std::string(mode->title), false)) {
        add_event(shop, *mode);
      }
    }
    ImGui::EndPopup();
  }
}

void draw_event_settings(Workshop& shop) {
  track::Event event = shop.track().events.at(shop.event);
  bool changed = field("Name", event.name);
  if (shop.track().is_open_country()) {
    changed = field("Title", event.title) || changed;
    constexpr std::array<std::string_view, 3> goals{"best time", "best score", "free roam"};
    if (mode_of_event(shop).has_tricks || !event.checkpoints.empty()) {
      changed = choice("Goal", event.goal, goals) || changed;
    }
    auto seconds = static_cast<float>(event.seconds);
    if (event.checkpoints.empty() && number("Lasts", seconds, 1, {5, 3600}, "%.0f s")) {
      event.seconds = static_cast<int>(seconds);
      changed = true;
    }
  }
  if (changed) {
    shop.adjust("change the event", [&](track::Track& track) { track.events[shop.event] = event; });
  }
}

void draw_event_palette(Workshop& shop) {
  struct Offer {
    const char* words;
    Kind kind;
    int variant = 0;
  };
  const race::Mode mode = mode_of_event(shop);
  std::vector<Offer> offers;
  if (!shop.track().is_open_country()) {
    offers = {{"Gate", Kind::gate}, {"Pit lane", Kind::pit}};
  } else if (mode.has_checkpoints) {
    offers = {{"Checkpoint", Kind::checkpoint}};
  }
  if (mode.has_pickups) {
    offers.insert(offers.end(), {{"Coin of 50", Kind::pickup, 50},
                                 {"Coin of 100", Kind::pickup, 100},
                                 {"Coin of 200", Kind::pickup, 200},
                                 {"Power-up", Kind::pickup}});
  }
  offers.insert(offers.end(), {{"Grid slot", Kind::slot}, {"Trigger", Kind::trigger}});
  Stamp& stamp = shop.stamps.at(static_cast<int>(Tool::events));
  if (std::ranges::count(offers, stamp.kind, &Offer::kind) == 0) {
    stamp = {offers.front().kind, offers.front().variant};
  }
  text("Drag the start to move its grid. Click to add:");
  for (const Offer& each : offers) {
    offer(shop, each.words, each.kind, each.variant);
  }
}

}  // namespace

void draw_event_panel(Workshop& shop) {
  draw_event_list(shop);
  draw_event_settings(shop);
  draw_event_palette(shop);
}

}  // namespace hairpin::editor
