#include "client/editor/blank_tracks.hpp"
#include "client/editor/ui/panels.hpp"
#include "client/editor/ui/widgets.hpp"

namespace hairpin::editor {
namespace {

using namespace widgets;

void draw_snapping(Workshop& shop) {
  toggle("Snap to the ground", shop.follows_ground);
  toggle("Align to the slope", shop.follows_slope);
}

void select_panel(Workshop& shop) {
  text("Click a thing, or drag a box about several. Shift adds to them.");
  draw_snapping(shop);
}

void sketch_panel(Workshop& shop) {
  text("Click the land, point by point. Click the first point again to close the loop.");
  slider("Width", shop.road_width, 6, 30, "%.0f m");
  if (button("Close the loop", 2)) {
    shop.build_road(true);
  }
  if (button("Leave it open", 2)) {
    shop.build_road(false);
  }
  text(
      "A road makes this a circuit, in place of its events. For a rally, an arena or a slope, "
      "draw none, and go to Events.");
}

void road_panel(Workshop& shop) {
  if (shop.track().is_open_country()) {
    sketch_panel(shop);
    return;
  }
  text("Drag a point to move it. Click the road, or beside it, for another.");
  track::RoadSpline spline = shop.track().spline;
  bool changed = toggle("A loop", spline.closed);
  changed = (spline.closed && toggle("With a pit lane", spline.has_pit_lane)) || changed;
  toggle("Snap to the ground", shop.follows_ground);
  if (changed) {
    shop.edit("change the road", [&](track::Track& track) { track.spline = spline; });
  }
  if (button("Remove the road")) {
    shop.selection.clear();
    shop.edit("remove the road", [](track::Track& track) { track.spline = {}; });
  }
}

void offer_brush(Brush& brush, const std::string& words, BrushKind kind, int columns,
                 int layer = 0) {
  if (button(words, columns, brush.kind == kind && brush.layer == layer)) {
    brush.kind = kind;
    brush.layer = layer;
  }
}

void brush_panel(Workshop& shop) {
  Brush& brush = *shop.brush();
  const track::Terrain& terrain = shop.track().terrain;
  text("Hold the left button over the land.");
  if (shop.tool == Tool::land) {
    offer_brush(brush, "Raise", BrushKind::raise, 2);
    offer_brush(brush, "Lower", BrushKind::lower, 2);
    offer_brush(brush, "Smooth", BrushKind::smooth, 2);
    offer_brush(brush, "Flatten", BrushKind::flatten, 2);
  } else {
    for (int layer = 0; layer < 3; ++layer) {
      const auto surface = track::climate_layers.at(static_cast<int>(terrain.climate)).at(layer);
      offer_brush(brush, fmt::format("{}##{}", in_words(track::traits(surface).name), layer),
                  BrushKind::paint, 3, layer);
    }
    offer_brush(brush, "Plant", BrushKind::plant, 2);
    offer_brush(brush, "Clear plants", BrushKind::clear, 2);
  }
  const float widest = Brush::widest_in_cells * terrain.cell;
  brush.radius = std::clamp(brush.radius, terrain.cell, widest);
  slider("Radius", brush.radius, terrain.cell, widest, "%.1f m");
  slider("Strength", brush.strength, 0.05F, 1, "%.2f");
}

void props_panel(Workshop& shop) {
  text("Click to place one. With Ctrl, it goes on whatever is there.");
  std::vector<const track::PropKind*> kinds;
  for (const track::PropKind& kind : shop.track().objects.kinds) {
    if (std::ranges::count(shop.catalogue, kind.model, &track::PropKind::model) == 0) {
      kinds.push_back(&kind);
    }
  }
  std::ranges::transform(shop.catalogue, std::back_inserter(kinds),
                         [](const track::PropKind& kind) { return &kind; });
  track::PropKind& chosen = shop.stamps.at(static_cast<int>(Tool::props)).prop;
  if (std::ranges::count(kinds, chosen.model, &track::PropKind::model) == 0) {
    chosen = *kinds.front();  // Its import has been undone.
  }
  ImGui::BeginChild("Kinds", {0, (shop.selection.empty() ? 400.0F : 110.0F) * point()}, true);
  for (const track::PropKind* kind : kinds) {
    if (row(title_of(*kind) + "##" + kind->model, kind->model == chosen.model)) {
      chosen = *kind;
    }
  }
  ImGui::EndChild();
  if (button("Import a model")) {
    shop.open(Dialog::import);
  }
  draw_snapping(shop);
}

void scenery_panel(Workshop& shop) {
  text("Choose one, and click to place it.");
  offer(shop, "Lamp", Kind::lamp);
  offer(shop, "Fire", Kind::fire);
  offer(shop, "Water", Kind::lake);
  tip("It fills the hollow that it is put in.");
  offer(shop, "TV camera", Kind::camera);
  offer(shop, "Sound", Kind::sound);
  offer(shop, "Particles", Kind::plume);
}

void line_panel(Workshop& shop) {
  if (shop.track().is_open_country()) {
    text("Only a road has a racing line. In open country, the AI finds its own way.");
    return;
  }
  text("The line follows the road. Click it to pin a line there, and to set a speed.");
  offer(shop, "Racing line", Kind::note, 0, 1);
  offer(shop, "Pass left", Kind::note, 1);
  offer(shop, "Pass right", Kind::note, 2);
  if (shop.shown && !shop.shown->preview.lap_speeds().empty()) {
    const auto [slowest, fastest] = std::ranges::minmax(shop.shown->preview.lap_speeds());
    for (const float share : {0.0F, 0.5F, 1.0F}) {
      text(fmt::format("{:.0f} km/h", 3.6F * std::lerp(slowest, fastest, share)),
           speed_colour(share));
      ImGui::SameLine(0, 14 * point());
    }
    ImGui::NewLine();
  }
}

void track_panel(Workshop& shop) {
  if (std::string title = shop.track().title; field("Title", title)) {
    shop.adjust("change the title", [&](track::Track& track) { track.title = title; });
  }
  if (track::Climate climate = shop.track().terrain.climate;
      shop.track().is_open_country() && choice("Climate", climate, track::climate_names)) {
    shop.edit("change the climate", [&](track::Track& track) { track.terrain.climate = climate; });
  }
  text(shop.book().folder().string());
  heading("Start again on new land");
  for (const LandPreset& preset : land_presets) {
    if (button(std::string(preset.title))) {
      shop.commit();
      shop.attempt([&] { shop.start_again(blank_track(shop.track().title, preset)); });
    }
  }
}

}  // namespace

void draw_tool_panel(Workshop& shop) {
  constexpr std::array<void (*)(Workshop&), tool_names.size()> panels{
      select_panel,  road_panel,       brush_panel, brush_panel, props_panel,
      scenery_panel, draw_event_panel, line_panel,  track_panel};
  heading(std::string(tool_names.at(static_cast<int>(shop.tool))));
  panels.at(static_cast<int>(shop.tool))(shop);
}

}  // namespace hairpin::editor
