// The panel that shows the selection's numbers.

#include "client/editor/ui/panels.hpp"
#include "client/editor/ui/widgets.hpp"
#include "core/base/text.hpp"

namespace hairpin::editor {
namespace {

using namespace widgets;
using track::Track;

/// Lays out `widgets` for a copy of the item that `find` gives, and passes on any change.
void inspect(Editor& editor, const std::string& name, auto find, auto widgets) {
  if (auto item = find(editor.track()); widgets(item)) {
    editor.adjust("change the " + name, [&](Track& track) { find(track) = item; });
  }
}

void inspect_place(Editor& editor, ObjectRef object) {
  const KindTraits& own = traits(object.kind);
  const Transform before = place_of(editor.track(), object);
  Transform placed = before;
  const Vec3 origin(editor.track().origin);
  // Map coordinates are too large to show, or to hold as floats.
  const Vec3 offset = glm::length(origin) < 1e4F ? origin : Vec3(0);
  Vec3 position = placed.position + offset;
  bool changed = numbers("Place", {&position.x, own.on_the_land ? 2U : 3U}, 0.1F, "%.1f");
  placed.position = changed ? position - offset : placed.position;
  if (own.angles == 3 || (own.angles == 1 && editor.track().is_open_country())) {
    changed = numbers("Angles", {&placed.degrees.x, static_cast<std::size_t>(own.angles)}, 0.5F,
                      "%.0f") ||
              changed;
  }
  if (!own.size_name.empty()) {
    const bool is_ratio = own.size_name == "Scale";
    changed = number(std::string(own.size_name).c_str(), placed.size, is_ratio ? 0.01F : 0.1F,
                     own.sizes, is_ratio ? "%.2f" : "%.1f m") ||
              changed;
  }
  if (changed) {
    editor.adjust(fmt::format("change the {}", own.name),
                  [&](Track& track) { put(track, object, placed); });
  }
}

bool knot_widgets(track::RoadKnot& knot) {
  float degrees = glm::degrees(std::atan(knot.bank));
  const bool changed = slider("Banking", degrees, -25, 25, "%.0f degrees");
  tip("Above 0, the left side is the higher.");
  knot.bank = std::tan(glm::radians(degrees));
  return changed;
}

void inspect_prop(Editor& editor, ObjectRef object) {
  track::PropKind kind = *kind_of(editor.track(), object);
  if (button("Move it on a path")) {
    editor.edit("give it a path",
                [&](Track& track) { editor.selection = {set_moving(track, object)}; });
    return;
  }
  heading("Every " + lower_case(title_of(kind)));
  bool changed = choice("Material", kind.material, track::material_names);
  if (kind.mass > 0) {
    changed = number("Mass", kind.mass, 0.2F, {0.05F, track::heaviest_prop}, "%.1f kg") || changed;
    changed = number("Breaks at", kind.breaks_at, 0.1F, {0, 100},
                     kind.breaks_at > 0 ? "%.1f m/s" : "%.0f: never") ||
              changed;
  } else {
    changed = toggle("Can be driven on", kind.drivable) || changed;
  }
  if (changed) {
    const auto index = kind_of(editor.track(), object) - editor.track().objects.kinds.data();
    editor.adjust("change the kind", [&](Track& track) { track.objects.kinds[index] = kind; });
  }
}

void inspect_waypoint(Editor& editor, ObjectRef object) {
  std::vector<std::string> triggers{"Always, in a loop"};
  for (std::size_t each = 1; each <= editor.track().objects.triggers.size(); ++each) {
    triggers.push_back(fmt::format("At trigger {}", each));
  }
  inspect(
      editor, "path", [&](auto& track) -> auto& { return track.objects.hazards[object.owner]; },
      [&](track::Hazard& hazard) {
        bool changed = false;
        if (object.index > 0) {
          const float was =
              hazard.path[object.index].seconds - hazard.path[object.index - 1].seconds;
          float leg = was;
          changed = number("Takes", leg, 0.05F, {0.05F, 600}, "%.2f s");
          std::for_each(hazard.path.begin() + object.index, hazard.path.end(),
                        [&](track::Waypoint& later) { later.seconds += leg - was; });
        }
        int trigger = hazard.trigger + 1;
        changed = choice("Moves", trigger, triggers) || changed;
        hazard.trigger = trigger - 1;
        return toggle("It rolls", hazard.rolls) || changed;
      });
  if (button("Add a point after it")) {
    editor.edit("extend the path",
                [&](Track& track) { editor.selection = {extend_path(track, object)}; });
  }
}

void inspect_note(Editor& editor, ObjectRef object) {
  std::vector<track::LineNote> notes = editor.track().road.line_notes();
  track::LineNote& note = notes.at(object.index);
  float speed = 3.6F * note.speed;
  const bool changed = choice("Line", note.line, track::noted_line_names);
  if (number("Speed", speed, 0.5F, {0, 360}, speed > 0 ? "%.0f km/h" : "%.0f: the AI's own") ||
      changed) {
    note.speed = speed > 0 ? std::max(speed, 18.0F) / 3.6F : 0;
    editor.adjust("change the line", [&](Track& track) { track.road.set_line_notes(notes); });
  }
}

void inspect_details(Editor& editor, ObjectRef object) {
  const std::string name(traits(object.kind).name);
  const auto in = [&](auto list) {
    return [=](auto& track) -> auto& {
      return (track.objects.*list)[object.index];
    };
  };
  switch (object.kind) {
    case Kind::knot:
      return inspect(
          editor, "banking", [&](auto& track) -> auto& { return track.spline.knots[object.index]; },
          knot_widgets);
    case Kind::fixed:
    case Kind::loose:
      return inspect_prop(editor, object);
    case Kind::waypoint:
      return inspect_waypoint(editor, object);
    case Kind::note:
      return inspect_note(editor, object);
    case Kind::trigger:
      return inspect(editor, name, in(&track::Objects::triggers), [](track::Trigger& trigger) {
        return number("Rests", trigger.rest_seconds, 0.2F, {1, 3600}, "%.0f s");
      });
    case Kind::sound:
      return inspect(editor, name, in(&track::Objects::sounds), [](track::SoundEmitter& emitter) {
        return choice("Sound", emitter.sound, track::ambience_names);
      });
    case Kind::plume:
      return inspect(editor, name, in(&track::Objects::plumes), [](track::Plume& plume) {
        const bool changed = choice("Kind", plume.kind, track::plume_names);
        return slider("Rate", plume.rate, 1, 60, "%.0f a second") || changed;
      });
    default:
      return;
  }
}

}  // namespace

void draw_inspector(Editor& editor) {
  if (editor.selection.empty()) {
    return;
  }
  const ObjectRef object = editor.selection.front();
  const bool is_alone = editor.selection.size() == 1;
  ImGui::PushID("Inspector");
  heading(!is_alone         ? fmt::format("{} things", editor.selection.size())
          : is_prop(object) ? title_of(*kind_of(editor.track(), object))
                            : in_words(traits(object.kind).name));
  for (const auto& [words, key, action] :
       {std::tuple("Drop", "G: onto the ground", &Editor::drop_selection),
        {"Align", "T: to the slope", &Editor::align_selection},
        {"Copy", "Ctrl+D", &Editor::duplicate_selection},
        {"Delete", "Delete", &Editor::remove_selection}}) {
    if (button(words, 4)) {
      (editor.*action)();
    }
    tip(key);
  }
  // Any widget may end the step, and so change the selection.
  for (const auto part : {inspect_place, inspect_details}) {
    if (editor.selection.size() == 1) {
      part(editor, editor.selection.front());
    }
  }
  ImGui::PopID();
}

}  // namespace hairpin::editor
