#include "client/editor/ui/pointer.hpp"

#include <SDL_scancode.h>

#include "client/editor/ui/widgets.hpp"

namespace hairpin::editor {
namespace {

using widgets::point;

Vec2 mouse() {
  return widgets::from_imgui(ImGui::GetIO().MousePos);
}

float key_axis(SDL_Scancode more, SDL_Scancode less) {
  return (ImGui::IsKeyDown(more) ? 1.0F : 0.0F) - (ImGui::IsKeyDown(less) ? 1.0F : 0.0F);
}

bool closes_sketch(const Workshop& shop, const Viewport& view) {
  if (shop.tool != Tool::road || shop.sketch.knots.size() < 3) {
    return false;
  }
  const auto first = view.project(shop.sketch.knots.front().position);
  return first && glm::distance(*first, mouse()) < 16 * point();
}

}  // namespace

void Pointer::work(Workshop& shop, std::span<const Viewport> views, float seconds) {
  const ImGuiIO& io = ImGui::GetIO();
  const auto under =
      std::ranges::find_if(views, [](const Viewport& view) { return view.contains(mouse()); });
  const bool is_over = under != views.end() && !io.WantCaptureMouse;
  if (is_over && drag_ == Drag::none && !steers_) {
    view_ = under - views.begin();
  }
  const Viewport& view = views[std::min(view_, views.size() - 1)];
  steer(shop.sight, view, is_over, std::min(seconds, 0.25F));
  ground = is_over || drag_ != Drag::none ? ground_along(shop.track(), view.ray_through(mouse()))
                                          : std::nullopt;
  if (drag_ == Drag::none) {
    thing.reset();
    grip.reset();
    if (is_over && !steers_) {
      look_under(shop, view);
    }
    if (is_over && ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
      press(shop, view);
    }
  }
  if (drag_ == Drag::brush) {
    brush(shop, seconds);
  } else if (drag_ == Drag::move) {
    move(shop, view);
  } else if (drag_ == Drag::box) {
    box = {pressed_at_, mouse()};
  }
  if (drag_ != Drag::none && !ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
    release(shop, view);
  }
}

void Pointer::steer(Sight& sight, const Viewport& view, bool is_over, float seconds) {
  const ImGuiIO& io = ImGui::GetIO();
  const bool right = ImGui::IsMouseDown(ImGuiMouseButton_Right);
  steers_ = (steers_ || is_over) && (right || ImGui::IsMouseDown(ImGuiMouseButton_Middle));
  const Vec2 moved = steers_ ? widgets::from_imgui(io.MouseDelta) : Vec2(0);
  if (right && view.half_height == 0) {
    const Vec2 turn = 0.005F * moved / point();
    io.KeyShift ? sight.look(turn) : sight.orbit(turn);
  } else {
    sight.target += view.pixel_at(sight.target) * (moved.y * view.up() - moved.x * view.right());
  }
  if (is_over && io.MouseWheel != 0) {
    const bool aims =
        ground && !view.is_elevation() && glm::distance(*ground, sight.target) < 4 * sight.distance;
    sight.zoom(std::pow(0.82F, io.MouseWheel), aims ? *ground : sight.target);
  }
  const Vec3 keys(key_axis(SDL_SCANCODE_W, SDL_SCANCODE_S),
                  key_axis(SDL_SCANCODE_A, SDL_SCANCODE_D),
                  key_axis(SDL_SCANCODE_E, SDL_SCANCODE_Q));
  // The letter of a shortcut may be let go after its Ctrl.
  in_shortcut_ = io.KeyCtrl || (in_shortcut_ && keys != Vec3(0));
  const Vec3 way = io.WantTextInput || in_shortcut_ ? Vec3(0) : keys;
  is_flying_ = way != Vec3(0);
  sight.fly(way * seconds * (io.KeyShift ? 2.0F : 0.7F));
}

void Pointer::look_under(const Workshop& shop, const Viewport& view) {
  // With Ctrl, a click adds, whatever is there already.
  if (shop.brush() != nullptr || (ImGui::GetIO().KeyCtrl && shop.tool != Tool::select)) {
    return;
  }
  grip = Gizmo(shop, view, point()).grip_at(mouse(), 6 * point());
  if (!grip) {
    thing = pick(shop.track(), shop.things(), view, mouse(), 11 * point());
  }
}

void Pointer::press(Workshop& shop, const Viewport& view) {
  shop.commit();
  pressed_at_ = mouse();
  const bool adds = ImGui::GetIO().KeyShift;
  if (Brush* brush = shop.brush(); brush != nullptr) {
    drag_ = ground ? Drag::brush : Drag::none;
    held_ = ground.value_or(Vec3(0));
    brush->level = held_.z;
  } else if (grip) {
    take_hold(shop, view, {});
  } else if (thing) {
    const bool is_selected = std::ranges::count(shop.selection, *thing) > 0;
    if (!is_selected) {
      shop.selection.resize(adds ? shop.selection.size() : 0);
      shop.selection.push_back(*thing);
    } else if (adds) {
      std::erase(shop.selection, *thing);
      return;
    }
    take_hold(shop, view, place_of(shop.track(), *thing).position);
  } else if (shop.tool == Tool::select) {
    drag_ = Drag::box;
  } else if (closes_sketch(shop, view)) {
    shop.build_road(true);
  } else if (ground && shop.tool != Tool::track) {
    shop.place(*ground);
  }
}

void Pointer::take_hold(const Workshop& shop, const Viewport& view, Vec3 held) {
  drag_ = Drag::move;
  held_ = held;
  has_moved_ = false;
  gizmo_.emplace(shop, view, point());
  from_.clear();
  for (const Thing each : shop.selection) {
    from_.push_back(place_of(shop.track(), each));
  }
}

void Pointer::brush(Workshop& shop, float seconds) {
  constexpr float most_dabs = 4;
  if (!ground || shop.brush() == nullptr) {
    return;
  }
  // A pointer that has outrun the frames leaves no gaps.
  const float apart = glm::distance(Vec2(held_), Vec2(*ground));
  const float dabs = std::clamp(std::ceil(2 * apart / shop.brush()->radius), 1.0F, most_dabs);
  for (int each = 1; each <= static_cast<int>(dabs); ++each) {
    shop.dab_at(glm::mix(held_, *ground, static_cast<float>(each) / dabs),
                std::clamp(seconds, 0.01F, 0.5F) / dabs);
  }
  held_ = *ground;
}

void Pointer::move(Workshop& shop, const Viewport& view) {
  has_moved_ = has_moved_ || glm::distance(pressed_at_, mouse()) > 4 * point();
  if (!has_moved_ || !gizmo_ || shop.selection.size() != from_.size()) {
    return;
  }
  Move by = gizmo_->move_for(grip.value_or(Grip::body), view, held_, pressed_at_, mouse());
  by.follows_ground = shop.follows_ground;
  by.follows_slope = shop.follows_slope;
  if (ImGui::GetIO().KeyCtrl) {
    by.shift = glm::round(by.shift);
    by.degrees = 15 * std::round(by.degrees / 15);
  }
  shop.adjust(grip == Grip::ring    ? "turn"
              : grip == Grip::scale ? "scale"
                                    : "move",
              [&](track::Track& track) { editor::move(track, shop.selection, from_, by); });
}

void Pointer::release(Workshop& shop, const Viewport& view) {
  if (drag_ == Drag::box) {
    shop.selection.resize(ImGui::GetIO().KeyShift ? shop.selection.size() : 0);
    for (const Thing each : pick_all(shop.track(), shop.things(), view, pressed_at_, mouse())) {
      if (std::ranges::count(shop.selection, each) == 0) {
        shop.selection.push_back(each);
      }
    }
  }
  shop.commit();
  drag_ = Drag::none;
  box.reset();
}

}  // namespace hairpin::editor
