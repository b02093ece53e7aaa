#include "client/editor/blank_tracks.hpp"
#include "client/editor/ui/panels.hpp"
#include "client/editor/ui/widgets.hpp"

namespace hairpin::editor {
namespace {

using namespace widgets;

/// The traits of the chosen event's mode. A file may name an unknown one, which gets plain traits.
race::Mode mode_of_event(const Editor& editor) {
  const race::Mode* mode = race::find_mode(editor.track().events.at(editor.event).mode);
  return mode != nullptr ? *mode : race::Mode{};
}

void add_event(Editor& editor, const race::Mode& mode) {
  editor.edit("add an event", [&](track::Track& track) {
    track.events.push_back(new_event(track, mode, Vec2(editor.camera.target)));
  });
  editor.choose_event(static_cast<int>(editor.track().events.size()) - 1);
}

void draw_event_list(Editor& editor) {
  std::vector<std::string> names;
  for (const track::Event& event : editor.track().events) {
    names.push_back(fmt::format("{} ({})", event.name, event.mode));
  }
  if (int index = editor.event; choice("Event", index, names)) {
    editor.choose_event(index);
  }
  if (button("Add", 3)) {
    ImGui::OpenPopup("Modes");
  }
  ImGui::BeginDisabled(names.size() == 1);
  if (button("Put first", 3)) {
    editor.selection.clear();
    editor.edit("reorder the events", [&](track::Track& track) {
      const auto chosen = track.events.begin() + std::exchange(editor.event, 0);
      std::rotate(track.events.begin(), chosen, chosen + 1);
    });
  }
  tip("The first event is the track's default.");
  if (button("Remove", 3)) {
    editor.selection.clear();
    editor.edit("remove an event", [&](track::Track& track) {
      track.events.erase(track.events.begin() + editor.event);
    });
  }
  ImGui::EndDisabled();
  if (ImGui::BeginPopup("Modes")) {
    for (const race::Mode* mode : race::all_modes()) {
      if (mode->on_a_road != editor.track().is_open_country() && mode->borrows_events_of.empty() &&
          row(std::string(mode->title), false)) {
        add_event(editor, *mode);
      }
    }
    ImGui::EndPopup();
  }
}

void draw_event_settings(Editor& editor) {
  track::Event event = editor.track().events.at(editor.event);
  bool changed = field("Name", event.name);
  if (editor.track().is_open_country()) {
    changed = field("Title", event.title) || changed;
    constexpr std::array<std::string_view, 3> goals{"best time", "best score", "free roam"};
    if (mode_of_event(editor).has_tricks || !event.checkpoints.empty()) {
      changed = choice("Goal", event.goal, goals) || changed;
    }
    auto seconds = static_cast<float>(event.seconds);
    if (event.checkpoints.empty() && number("Lasts", seconds, 1, {5, 3600}, "%.0f s")) {
      event.seconds = static_cast<int>(seconds);
      changed = true;
    }
  }
  if (changed) {
    editor.adjust("change the event",
                  [&](track::Track& track) { track.events[editor.event] = event; });
  }
}

void draw_event_palette(Editor& editor) {
  struct StampChoice {
    const char* words;
    Kind kind;
    int variant = 0;
  };
  const race::Mode mode = mode_of_event(editor);
  std::vector<StampChoice> choices;
  if (!editor.track().is_open_country()) {
    choices = {{"Gate", Kind::gate}, {"Pit lane", Kind::pit}};
  } else if (mode.has_checkpoints) {
    choices = {{"Checkpoint", Kind::checkpoint}};
  }
  if (mode.has_pickups) {
    choices.insert(choices.end(), {{"Coin of 50", Kind::pickup, 50},
                                   {"Coin of 100", Kind::pickup, 100},
                                   {"Coin of 200", Kind::pickup, 200},
                                   {"Power-up", Kind::pickup}});
  }
  choices.insert(choices.end(), {{"Grid slot", Kind::slot}, {"Trigger", Kind::trigger}});
  Stamp& stamp = editor.stamps.at(static_cast<int>(Tool::events));
  if (std::ranges::count(choices, stamp.kind, &StampChoice::kind) == 0) {
    stamp = {choices.front().kind, choices.front().variant};
  }
  text("Drag the start to move its grid. Click to add:");
  for (const StampChoice& each : choices) {
    stamp_button(editor, each.words, each.kind, each.variant);
  }
}

}  // namespace

void draw_event_panel(Editor& editor) {
  draw_event_list(editor);
  draw_event_settings(editor);
  draw_event_palette(editor);
}

}  // namespace hairpin::editor
