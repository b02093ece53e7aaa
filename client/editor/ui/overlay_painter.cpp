#include "client/editor/ui/overlay_painter.hpp"

#include <utility>

namespace hairpin::editor {

using widgets::packed;
using widgets::point;
using widgets::to_imgui;

OverlayPainter::OverlayPainter(const Viewport& view) : view_(view) {
  ImGui::SetNextWindowPos(to_imgui(view.corner));
  ImGui::SetNextWindowSize(to_imgui(view.size));
  ImGui::Begin(std::string(view.name).c_str(), nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoInputs |
                   ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoFocusOnAppearing |
                   ImGuiWindowFlags_NoBringToFrontOnFocus);
  list_ = ImGui::GetWindowDrawList();
  list_->PushClipRect(to_imgui(view.corner), to_imgui(view.corner + view.size));
}

OverlayPainter::~OverlayPainter() {
  list_->PopClipRect();
  ImGui::End();
}

void OverlayPainter::line(Vec3 from, Vec3 to, ui::Colour colour, float width) const {
  const auto first = view_.project(from);
  const auto second = view_.project(to);
  if (first && second && (view_.contains(*first) || view_.contains(*second)) && !is_full()) {
    list_->AddLine(to_imgui(*first), to_imgui(*second), packed(colour), width * point());
  }
}

void OverlayPainter::path(std::span<const Vec3> points,
                          const std::function<ui::Colour(std::size_t)>& colour, float width) const {
  for (std::size_t from = 0, to = 1; to < points.size(); ++to) {
    if (glm::distance(points[from], points[to]) > 5 * view_.pixel_at(points[to]) ||
        to + 1 == points.size()) {
      line(points[std::exchange(from, to)], points[to], colour(to), width);
    }
  }
}

void OverlayPainter::path(std::span<const Vec3> points, ui::Colour colour, float width) const {
  path(
      points, [=](std::size_t /*index*/) { return colour; }, width);
}

void OverlayPainter::ring(const track::Terrain& terrain, Vec2 middle, float metres,
                          ui::Colour colour) const {
  constexpr int sides = 48;
  std::vector<Vec3> points;
  for (int side = 0; side <= sides; ++side) {
    const float angle = 2 * pi * static_cast<float>(side) / sides;
    const Vec2 at = middle + metres * Vec2(std::cos(angle), std::sin(angle));
    points.emplace_back(at, terrain.ground(at).height);
  }
  path(points, colour, 1.5F);
}

void OverlayPainter::box(const track::Box& box, ui::Colour colour) const {
  if (box.shape == track::Shape::triangle) {
    Vec3 last = box.pose.to_world({box.triangle().back(), box.half.z});
    for (const Vec2 corner : box.triangle()) {
      const Vec3 next = box.pose.to_world({corner, box.half.z});
      line(std::exchange(last, next), next, colour, 1.2F);
    }
    return;
  }
  const auto corner = [&](unsigned bits) {
    return box.pose.to_world(box.half *
                             (Vec3(bits & 1U, bits >> 1U & 1U, bits >> 2U) * 2.0F - 1.0F));
  };
  for (unsigned bits = 0; bits < 8; ++bits) {
    for (const unsigned axis : {1U, 2U, 4U}) {
      if ((bits & axis) == 0) {
        line(corner(bits), corner(bits | axis), colour, 1.2F);
      }
    }
  }
}

void OverlayPainter::marker(Vec3 at, ui::Colour colour, float radius) const {
  if (const auto seen = view_.project(at); seen && view_.contains(*seen) && !is_full()) {
    list_->AddCircleFilled(to_imgui(*seen), (radius + 1.5F) * point(), packed(ui::ink), 14);
    list_->AddCircleFilled(to_imgui(*seen), radius * point(), packed(colour), 14);
  }
}

void OverlayPainter::label(Vec3 at, const std::string& words) const {
  if (const auto seen = view_.project(at); seen && view_.contains(*seen)) {
    label_at(*seen + point() * Vec2(14, 8), words);
  }
}

void OverlayPainter::label_at(Vec2 pixel, const std::string& words) const {
  if (is_full()) {
    return;
  }
  const Vec2 corner = glm::floor(pixel);
  const Vec2 margin = point() * Vec2(5, 2);
  const Vec2 size = widgets::from_imgui(ImGui::CalcTextSize(words.c_str()));
  list_->AddRectFilled(to_imgui(corner - margin), to_imgui(corner + size + margin),
                       packed(ui::plate), 4 * point());
  list_->AddText(to_imgui(corner), packed(ui::white), words.c_str());
}

}  // namespace hairpin::editor
