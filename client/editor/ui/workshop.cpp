#include "client/editor/ui/workshop.hpp"

#include <fmt/format.h>

#include "client/editor/catalogue.hpp"
#include "core/base/text.hpp"
#include "platform/folders.hpp"

namespace hairpin::editor {
namespace {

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

Workshop::Workshop(const shell::LaunchOptions& options)
    : catalogue(shipped_props()),
      options_(options),
      book_(options.edit, user_data_folder() / "recovery"),
      copied_at_(netcode::steady_seconds()) {
  preferences_ = shell::load_preferences(user_config_folder(), notice);
  server = options.server.empty() ? preferences_.server : parse_server_url(options.server).url();
  server = server.empty() ? Address{"127.0.0.1", default_gateway_port}.url() : server;
  public_name = track::track_name(book_.folder());
  model_path = (book_.folder().parent_path() / "").string();
  event = static_cast<int>(&track().event(options.event) - track().events.data());
  const auto stamp = [&](Tool owner) -> Stamp& { return stamps.at(static_cast<int>(owner)); };
  stamp(Tool::road) = {Kind::knot};
  stamp(Tool::props) = {Kind::fixed, 0, catalogue.at(0)};
  stamp(Tool::scenery) = {Kind::lamp};
  stamp(Tool::events) = {Kind::checkpoint};
  stamp(Tool::line) = {Kind::note};
  tool = std::filesystem::exists(book_.folder() / "track.json") ? Tool::select : Tool::road;
  look_at_work();
  land_brush_.radius = 0.12F * sight.distance;
  paint_brush_.radius = 0.05F * sight.distance;
  narrate("Screen", "editor");
  if (book_.left_over() && options.frames == 0) {
    open(Dialog::recover);
  }
}

std::vector<Viewport> Workshop::viewports(Vec2 window, std::pair<Vec2, Vec2> area) const {
  return four_views ? sight.four_views(area.first, area.second, track().terrain)
                    : std::vector<Viewport>{{"Perspective", sight.camera(), Vec2(0), window}};
}

std::vector<Thing> Workshop::things() const {
  std::vector<Thing> all = things_of(track(), event);
  std::erase_if(all,
                [&](Thing thing) { return tool != Tool::select && tool != tool_for(thing.kind); });
  return all;
}

const Brush* Workshop::brush() const {
  return tool == Tool::land ? &land_brush_ : tool == Tool::paint ? &paint_brush_ : nullptr;
}

Brush* Workshop::brush() {
  return tool == Tool::land ? &land_brush_ : tool == Tool::paint ? &paint_brush_ : nullptr;
}

void Workshop::narrate(std::string_view kind, std::string_view words) {
  ++news_;
  if (options_.narrate) {
    fmt::print(stderr, "{}: {}\n", kind, words);
  }
}

void Workshop::say(std::string words, bool is_complaint) {
  notice = std::move(words);
  notice_is_complaint = is_complaint;
  narrate(is_complaint ? "Problem" : "Notice", notice);
}

bool Workshop::attempt(const std::function<void()>& action) {
  try {
    action();
    return true;
  } catch (const std::runtime_error& error) {
    say(error.what(), true);
    return false;
  }
}

void Workshop::choose(Tool chosen) {
  commit();
  tool = chosen;
  notice.clear();
  std::erase_if(selection,
                [&](Thing thing) { return tool != Tool::select && tool != tool_for(thing.kind); });
  narrate("Tool", tool_names.at(static_cast<int>(tool)));
}

void Workshop::choose_event(int index) {
  commit();
  selection.clear();
  event = std::clamp(index, 0, static_cast<int>(track().events.size()) - 1);
}

void Workshop::open(Dialog opened) {
  constexpr std::array<std::string_view, 9> names{
      "editor", "busy", "findings", "publish", "published", "import", "recover", "quit", "help"};
  commit();
  dialog = opened;
  narrate("Screen", names.at(static_cast<int>(opened)));
}

void Workshop::follow_draft() {
  event = std::min(event, static_cast<int>(track().events.size()) - 1);
  if (shown) {
    shown->preview.follow_things(track());
    shown->things_moved = true;
  }
}

void Workshop::adjust(const std::string& name, const Change& change) {
  Draft& draft = book_.draft();
  step_ = draft.is_open() ? step_ : name;
  if (!attempt([&] { change(draft.open(name)); })) {
    draft.cancel();
    selection.clear();
  }
  follow_draft();
}

void Workshop::commit() {
  Draft& draft = book_.draft();
  if (!draft.is_open()) {
    return;
  }
  const Bookmarks bookmarks = bookmarks_of(track(), selection);
  const std::uint64_t before = draft.state();
  if (attempt([&] { draft.commit(); }) && draft.state() != before) {
    notice.clear();
    narrate("Step", step_);
    if (!draft.remarks().empty()) {
      say(fmt::format("{}", fmt::join(draft.remarks(), " ")));
    }
  }
  follow_draft();
  selection = find_again(track(), event, bookmarks);
}

void Workshop::edit(const std::string& name, const Change& change) {
  commit();
  adjust(name, change);
  commit();
}

void Workshop::dab_at(Vec2 at, float seconds) {
  step_ = brush()->step_name();
  const track::Area samples = dab(book_.draft(), *brush(), at, seconds);
  if (shown) {
    const auto [reshaped, repainted] =
        shown->preview.follow_land(track(), samples, brush()->reshapes());
    shown->refreshed = {shown->refreshed.reshaped.joined(reshaped),
                        shown->refreshed.repainted.joined(repainted)};
  }
}

void Workshop::place(Vec3 at) {
  if (tool == Tool::road && track().is_open_country()) {
    sketch.knots.push_back({at, road_width});
    narrate("Sketch", std::to_string(sketch.knots.size()));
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

void Workshop::build_road(bool closed) {
  if (sketch.knots.size() < (closed ? 3U : 2U)) {
    say("A loop needs three points, and an open road two.", true);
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

void Workshop::start_again(track::Track blank) {
  selection.clear();
  sketch = {};
  book_.draft().replace("start again", std::move(blank));
  follow_draft();
  look_at_work();
  say("This is new land. Undo brings the old track back.");
}

void Workshop::travel(const std::string& verb, const std::function<std::string()>& go) {
  commit();
  const std::vector<Thing> before = things_of(track(), event);
  const std::string name = go();
  follow_draft();
  if (things_of(track(), event) != before) {
    selection.clear();
  }
  say(name.empty() ? fmt::format("There is nothing to {}.", lower_case(verb))
                   : fmt::format("{}: {}", verb, name));
}

void Workshop::undo() {
  if (tool == Tool::road && !sketch.knots.empty()) {
    sketch.knots.pop_back();
  } else {
    travel("Undo", [&] { return book_.draft().undo(); });
  }
}

void Workshop::redo() {
  travel("Redo", [&] { return book_.draft().redo(); });
}

void Workshop::remove_selection() {
  edit("delete", [&](track::Track& track) { remove(track, std::exchange(selection, {})); });
}

void Workshop::duplicate_selection() {
  const Vec2 aside = -left_of(Vec2(std::cos(sight.heading), std::sin(sight.heading)));
  edit("duplicate", [&](track::Track& track) {
    selection = duplicate(track, selection, 0.05F * sight.distance * aside);
  });
}

void Workshop::edit_each(const std::string& name, void (*change)(track::Track&, Thing)) {
  edit(name, [&](track::Track& track) {
    std::ranges::for_each(selection, [&](Thing thing) { change(track, thing); });
  });
}

void Workshop::drop_selection() {
  edit_each("drop to the ground", drop_to_ground);
}

void Workshop::align_selection() {
  edit_each("align to the slope", align_to_slope);
}

void Workshop::look_at_work() {
  std::vector<Thing> framed = selection;
  if (framed.empty()) {
    std::ranges::copy_if(things_of(track(), event), std::back_inserter(framed), [](Thing thing) {
      return thing.kind == Kind::knot || tool_for(thing.kind) == Tool::events;
    });
  }
  Vec3 low(std::numeric_limits<float>::infinity());
  Vec3 high = -low;
  for (const Thing thing : framed) {
    low = glm::min(low, place_of(track(), thing).position);
    high = glm::max(high, place_of(track(), thing).position);
  }
  const track::Terrain& terrain = track().terrain;
  if (selection.empty() && track().events.at(event).gates.back() == 0) {
    // With no course yet, the room for one is what is wanted.
    const Vec2 middle = (terrain.corner + terrain.far_corner()) / 2.0F;
    low = glm::min(low, Vec3(middle, terrain.ground(middle).height));
    high = glm::max(high, Vec3(middle, terrain.ground(middle).height));
  }
  sight.frame(low, high);
  const float land = terrain.far_corner().x - terrain.corner.x;
  if (selection.empty()) {
    sight.distance = std::max(sight.distance, std::min(0.45F * land, 700.0F));
  }
}

}  // namespace hairpin::editor
