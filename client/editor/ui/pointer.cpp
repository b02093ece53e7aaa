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

bool closes_sketch(const Editor& editor, const Viewport& view) {
  if (editor.tool != Tool::road || editor.sketch.knots.size() < 3) {
    return false;
  }
  const auto first = view.project(editor.sketch.knots.front().position);
  return first && glm::distance(*first, mouse()) < 16 * point();
}

}  // namespace

void Pointer::work(Editor& editor, std::span<const Viewport> views, float seconds) {
  const ImGuiIO& io = ImGui::GetIO();
  const auto under =
      std::ranges::find_if(views, [](const Viewport& view) { return view.contains(mouse()); });
  const bool is_over = under != views.end() && !io.WantCaptureMouse;
  if (is_over && drag_ == Drag::none && !steers_) {
    view_ = under - views.begin();
  }
  const Viewport& view = views[std::min(view_, views.size() - 1)];
  steer(editor.camera, view, is_over, std::min(seconds, 0.25F));
  ground = is_over || drag_ != Drag::none ? ground_along(editor.track(), view.ray_through(mouse()))
                                          : std::nullopt;
  if (drag_ == Drag::none) {
    object.reset();
    grip.reset();
    if (is_over && !steers_) {
      look_under(editor, view);
    }
    if (is_over && ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
      press(editor, view);
    }
  }
  if (drag_ == Drag::brush) {
    brush(editor, seconds);
  } else if (drag_ == Drag::move) {
    move(editor, view);
  } else if (drag_ == Drag::box) {
    box = {pressed_at_, mouse()};
  }
  if (drag_ != Drag::none && !ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
    release(editor, view);
  }
}

void Pointer::steer(OrbitCamera& camera, const Viewport& view, bool is_over, float seconds) {
  const ImGuiIO& io = ImGui::GetIO();
  const bool right = ImGui::IsMouseDown(ImGuiMouseButton_Right);
  steers_ = (steers_ || is_over) && (right || ImGui::IsMouseDown(ImGuiMouseButton_Middle));
  const Vec2 moved = steers_ ? widgets::from_imgui(io.MouseDelta) : Vec2(0);
  if (right && view.half_height == 0) {
    const Vec2 turn = 0.005F * moved / point();
    io.KeyShift ? camera.look(turn) : camera.orbit(turn);
  } else {
    camera.target += view.pixel_at(camera.target) * (moved.y * view.up() - moved.x * view.right());
  }
  if (is_over && io.MouseWheel != 0) {
    const bool aims = ground && !view.is_elevation() &&
                      glm::distance(*ground, camera.target) < 4 * camera.distance;
    camera.zoom(std::pow(0.82F, io.MouseWheel), aims ? *ground : camera.target);
  }
  const Vec3 keys(key_axis(SDL_SCANCODE_W, SDL_SCANCODE_S),
                  key_axis(SDL_SCANCODE_A, SDL_SCANCODE_D),
                  key_axis(SDL_SCANCODE_E, SDL_SCANCODE_Q));
  // The letter of a shortcut may be let go after its Ctrl.
  in_shortcut_ = io.KeyCtrl || (in_shortcut_ && keys != Vec3(0));
  const Vec3 way = io.WantTextInput || in_shortcut_ ? Vec3(0) : keys;
  is_flying_ = way != Vec3(0);
  camera.fly(way * seconds * (io.KeyShift ? 2.0F : 0.7F));
}

void Pointer::look_under(const Editor& editor, const Viewport& view) {
  // With Ctrl, a click adds, whatever is there already.
  if (editor.brush() != nullptr || (ImGui::GetIO().KeyCtrl && editor.tool != Tool::select)) {
    return;
  }
  grip = Gizmo(editor, view, point()).grip_at(mouse(), 6 * point());
  if (!grip) {
    object = pick(editor.track(), editor.objects(), view, mouse(), 11 * point());
  }
}

void Pointer::press(Editor& editor, const Viewport& view) {
  editor.commit();
  pressed_at_ = mouse();
  const bool adds = ImGui::GetIO().KeyShift;
  if (Brush* brush = editor.brush(); brush != nullptr) {
    drag_ = ground ? Drag::brush : Drag::none;
    held_ = ground.value_or(Vec3(0));
    brush->level = held_.z;
  } else if (grip) {
    take_hold(editor, view, {});
  } else if (object) {
    const bool is_selected = std::ranges::count(editor.selection, *object) > 0;
    if (!is_selected) {
      editor.selection.resize(adds ? editor.selection.size() : 0);
      editor.selection.push_back(*object);
    } else if (adds) {
      std::erase(editor.selection, *object);
      return;
    }
    take_hold(editor, view, place_of(editor.track(), *object).position);
  } else if (editor.tool == Tool::select) {
    drag_ = Drag::box;
  } else if (closes_sketch(editor, view)) {
    editor.build_road(true);
  } else if (ground && editor.tool != Tool::track) {
    editor.place(*ground);
  }
}

void Pointer::take_hold(const Editor& editor, const Viewport& view, Vec3 held) {
  drag_ = Drag::move;
  held_ = held;
  has_moved_ = false;
  gizmo_.emplace(editor, view, point());
  from_.clear();
  for (const ObjectRef each : editor.selection) {
    from_.push_back(place_of(editor.track(), each));
  }
}

void Pointer::brush(Editor& editor, float seconds) {
  constexpr float most_dabs = 4;
  if (!ground || editor.brush() == nullptr) {
    return;
  }
  // A pointer that has outrun the frames leaves no gaps.
  const float apart = glm::distance(Vec2(held_), Vec2(*ground));
  const float dabs = std::clamp(std::ceil(2 * apart / editor.brush()->radius), 1.0F, most_dabs);
  for (int each = 1; each <= static_cast<int>(dabs); ++each) {
    editor.dab_at(glm::mix(held_, *ground, static_cast<float>(each) / dabs),
                  std::clamp(seconds, 0.01F, 0.5F) / dabs);
  }
  held_ = *ground;
}

void Pointer::move(Editor& editor, const Viewport& view) {
  has_moved_ = has_moved_ || glm::distance(pressed_at_, mouse()) > 4 * point();
  if (!has_moved_ || !gizmo_ || editor.selection.size() != from_.size()) {
    return;
  }
  Move by = gizmo_->move_for(grip.value_or(Grip::body), view, held_, pressed_at_, mouse());
  by.follows_ground = editor.follows_ground;
  by.follows_slope = editor.follows_slope;
  if (ImGui::GetIO().KeyCtrl) {
    by.shift = glm::round(by.shift);
    by.degrees = 15 * std::round(by.degrees / 15);
  }
  editor.adjust(grip == Grip::ring    ? "turn"
                : grip == Grip::scale ? "scale"
                                      : "move",
                [&](track::Track& track) { editor::move(track, editor.selection, from_, by); });
}

void Pointer::release(Editor& editor, const Viewport& view) {
  if (drag_ == Drag::box) {
    editor.selection.resize(ImGui::GetIO().KeyShift ? editor.selection.size() : 0);
    for (const ObjectRef each :
         pick_all(editor.track(), editor.objects(), view, pressed_at_, mouse())) {
      if (std::ranges::count(editor.selection, each) == 0) {
        editor.selection.push_back(each);
      }
    }
  }
  editor.commit();
  drag_ = Drag::none;
  box.reset();
}

}  // namespace hairpin::editor
