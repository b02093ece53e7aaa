#include "client/editor/ui/editor.hpp"

#include <fmt/format.h>

#include "client/editor/prop_library.hpp"
#include "core/base/text.hpp"
#include "platform/folders.hpp"

namespace hairpin::editor {
namespace {

constexpr double seconds_between_autosaves = 10;

Tool tool_for(Kind kind) {
  switch (kind) {
    case Kind::knot:
      return Tool::road;
    case Kind::fixed:
    case Kind::loose:
    case Kind::waypoint:
      return Tool::props;
    case Kind::lamp:
    case Kind::fire:
    case Kind::lake:
    case Kind::sound:
    case Kind::plume:
    case Kind::camera:
      return Tool::scenery;
    case Kind::note:
      return Tool::line;
    default:
      return Tool::events;
  }
}

}  // namespace

Editor::Editor(const shell::LaunchOptions& options)
    : prop_library(shipped_props()),
      notices(options.narrate),
      options_(options),
      document_(options.edit, user_data_folder() / "recovery"),
      autosaved_at_(netcode::steady_seconds()) {
  std::string warning;
  preferences_ = shell::load_preferences(user_config_folder(), warning);
  if (!warning.empty()) {
    notices.show(warning);
  }
  server = options.server.empty() ? preferences_.server : parse_server_url(options.server).url();
  server = server.empty() ? Address{"127.0.0.1", default_gateway_port}.url() : server;
  public_name = track::track_name(document_.folder());
  model_path = (document_.folder().parent_path() / "").string();
  event = static_cast<int>(&track().event(options.event) - track().events.data());
  const auto stamp = [&](Tool owner) -> Stamp& { return stamps.at(static_cast<int>(owner)); };
  stamp(Tool::road) = {Kind::knot};
  stamp(Tool::props) = {Kind::fixed, 0, prop_library.at(0)};
  stamp(Tool::scenery) = {Kind::lamp};
  stamp(Tool::events) = {Kind::checkpoint};
  stamp(Tool::line) = {Kind::note};
  tool = std::filesystem::exists(document_.folder() / "track.json") ? Tool::select : Tool::road;
  frame_selection();
  land_brush_.radius = 0.12F * camera.distance;
  paint_brush_.radius = 0.05F * camera.distance;
  notices.narrate("Screen", "editor");
  if (document_.recoverable_since() && options.frames == 0) {
    open(Dialog::recover);
  }
}

Editor::~Editor() {
  job.cancel();
  if (!finished) {
    document_.draft().cancel();
    try {
      document_.autosave_now();
    } catch (const std::exception& error) {
      fmt::print(stderr, "The changes could not be kept: {}\n", error.what());
    }
  }
}

void Editor::update() {
  if (!notices.attempt([&] { job.poll(); }) && dialog == Dialog::busy) {
    open(Dialog::none);
  }
  if (document_.draft().is_open()) {
    return;
  }
  if (!drive) {
    notices.attempt([&] { preview.update(document_.draft(), event, trial_options(), notices); });
  }
  if (netcode::steady_seconds() > autosaved_at_ + seconds_between_autosaves) {
    autosaved_at_ = netcode::steady_seconds();
    notices.attempt([&] { document_.autosave(); });
  }
}

TrialOptions Editor::trial_options() const {
  return editor::trial_options(track().events.at(event), options_, preferences_);
}

std::vector<Viewport> Editor::viewports(Vec2 window, std::pair<Vec2, Vec2> area) const {
  return four_views ? camera.four_views(area.first, area.second, track().terrain)
                    : std::vector<Viewport>{{"Perspective", camera.view(), Vec2(0), window}};
}

std::vector<ObjectRef> Editor::objects() const {
  std::vector<ObjectRef> all = objects_of(track(), event);
  std::erase_if(
      all, [&](ObjectRef object) { return tool != Tool::select && tool != tool_for(object.kind); });
  return all;
}

const Brush* Editor::brush() const {
  return tool == Tool::land ? &land_brush_ : tool == Tool::paint ? &paint_brush_ : nullptr;
}

Brush* Editor::brush() {
  return tool == Tool::land ? &land_brush_ : tool == Tool::paint ? &paint_brush_ : nullptr;
}

void Editor::choose(Tool chosen) {
  commit();
  tool = chosen;
  notices.clear();
  std::erase_if(selection, [&](ObjectRef object) {
    return tool != Tool::select && tool != tool_for(object.kind);
  });
  notices.narrate("Tool", tool_names.at(static_cast<int>(tool)));
}

void Editor::choose_event(int index) {
  commit();
  selection.clear();
  event = std::clamp(index, 0, static_cast<int>(track().events.size()) - 1);
}

void Editor::open(Dialog opened) {
  constexpr std::array<std::string_view, 9> names{
      "editor", "busy", "findings", "publish", "published", "import", "recover", "quit", "help"};
  commit();
  dialog = opened;
  notices.narrate("Screen", names.at(static_cast<int>(opened)));
}

void Editor::start_job(const std::string& title, BackgroundJob::Work work) {
  open(Dialog::busy);
  notices.clear();
  job.start(title, std::move(work));
}

void Editor::follow_draft() {
  event = std::min(event, static_cast<int>(track().events.size()) - 1);
  preview.follow_objects(track());
}

void Editor::adjust(const std::string& name, const Change& change) {
  Draft& draft = document_.draft();
  step_ = draft.is_open() ? step_ : name;
  if (!notices.attempt([&] { change(draft.open(name)); })) {
    draft.cancel();
    selection.clear();
  }
  follow_draft();
}

void Editor::commit() {
  Draft& draft = document_.draft();
  if (!draft.is_open()) {
    return;
  }
  const Bookmarks bookmarks = bookmarks_of(track(), selection);
  const std::uint64_t before = draft.state();
  if (notices.attempt([&] { draft.commit(); }) && draft.state() != before) {
    notices.clear();
    notices.narrate("Step", step_);
    if (!draft.remarks().empty()) {
      notices.show(fmt::format("{}", fmt::join(draft.remarks(), " ")));
    }
  }
  follow_draft();
  selection = find_again(track(), event, bookmarks);
}

void Editor::edit(const std::string& name, const Change& change) {
  commit();
  adjust(name, change);
  commit();
}

void Editor::dab_at(Vec2 at, float seconds) {
  step_ = brush()->step_name();
  const track::Area samples = dab(document_.draft(), *brush(), at, seconds);
  preview.follow_land(track(), samples, brush()->reshapes());
}

void Editor::place(Vec3 at) {
  if (tool == Tool::road && track().is_open_country()) {
    sketch.knots.push_back({at, road_width});
    notices.narrate("Sketch", std::to_string(sketch.knots.size()));
    return;
  }
  const Stamp& stamp = stamps.at(static_cast<int>(tool));
  edit(fmt::format("add {}", traits(stamp.kind).name), [&](track::Track& track) {
    selection = {add(track, stamp, at, event)};
    if (follows_slope) {
      align_to_slope(track, selection.front());
    }
  });
}

void Editor::build_road(bool closed) {
  if (sketch.knots.size() < (closed ? 3U : 2U)) {
    notices.show("A loop needs three points, and an open road two.", true);
    return;
  }
  edit("draw the road", [&](track::Track& track) {
    track.spline = {sketch.knots, closed};
    std::ranges::for_each(track.spline.knots, [&](auto& knot) { knot.width = road_width; });
  });
  if (!track().is_open_country()) {
    sketch = {};
  }
}

void Editor::start_again(track::Track blank) {
  selection.clear();
  sketch = {};
  document_.draft().replace("start again", std::move(blank));
  follow_draft();
  frame_selection();
  notices.show("This is new land. Undo brings the old track back.");
}

void Editor::step_history(const std::string& verb, const std::function<std::string()>& go) {
  commit();
  const std::vector<ObjectRef> before = objects_of(track(), event);
  const std::string name = go();
  follow_draft();
  if (objects_of(track(), event) != before) {
    selection.clear();
  }
  notices.show(name.empty() ? fmt::format("There is nothing to {}.", lower_case(verb))
                            : fmt::format("{}: {}", verb, name));
}

void Editor::undo() {
  if (tool == Tool::road && !sketch.knots.empty()) {
    sketch.knots.pop_back();
  } else {
    step_history("Undo", [&] { return document_.draft().undo(); });
  }
}

void Editor::redo() {
  step_history("Redo", [&] { return document_.draft().redo(); });
}

void Editor::remove_selection() {
  edit("delete", [&](track::Track& track) { remove(track, std::exchange(selection, {})); });
}

void Editor::duplicate_selection() {
  const Vec2 aside = -left_of(Vec2(std::cos(camera.heading), std::sin(camera.heading)));
  edit("duplicate", [&](track::Track& track) {
    selection = duplicate(track, selection, 0.05F * camera.distance * aside);
  });
}

void Editor::edit_each(const std::string& name, void (*change)(track::Track&, ObjectRef)) {
  edit(name, [&](track::Track& track) {
    std::ranges::for_each(selection, [&](ObjectRef object) { change(track, object); });
  });
}

void Editor::drop_selection() {
  edit_each("drop to the ground", drop_to_ground);
}

void Editor::align_selection() {
  edit_each("align to the slope", align_to_slope);
}

void Editor::frame_selection() {
  std::vector<ObjectRef> framed = selection;
  if (framed.empty()) {
    std::ranges::copy_if(
        objects_of(track(), event), std::back_inserter(framed), [](ObjectRef object) {
          return object.kind == Kind::knot || tool_for(object.kind) == Tool::events;
        });
  }
  Vec3 low(std::numeric_limits<float>::infinity());
  Vec3 high = -low;
  for (const ObjectRef object : framed) {
    low = glm::min(low, place_of(track(), object).position);
    high = glm::max(high, place_of(track(), object).position);
  }
  const track::Terrain& terrain = track().terrain;
  if (selection.empty() && track().events.at(event).gates.back() == 0) {
    // There is no course yet, so show the land that one could be laid on.
    const Vec2 middle = (terrain.corner + terrain.far_corner()) / 2.0F;
    low = glm::min(low, Vec3(middle, terrain.ground(middle).height));
    high = glm::max(high, Vec3(middle, terrain.ground(middle).height));
  }
  camera.frame(low, high);
  const float land = terrain.far_corner().x - terrain.corner.x;
  if (selection.empty()) {
    camera.distance = std::max(camera.distance, std::min(0.45F * land, 700.0F));
  }
}

}  // namespace hairpin::editor
