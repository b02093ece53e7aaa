#pragma once

#include "client/present/effects/visuals.hpp"

namespace hairpin::present {

/// How a course's gates are marked.
struct GateStyle {
  const char* marker = "banner";  ///< The part that stands at each side of a gate.
  float start_arch_scale = 4;
  std::array<std::uint32_t, 2> colours{0x8C5A46, 0x8C5A46};  ///< Of even and odd gates.
  std::optional<std::uint32_t> next_colour = 0xFFC61A;       ///< Of the gate that is to come.
};

/// Shows the start, the gates and the finish of an event, which must outlive it.
class GateVisuals : public Visuals {
 public:
  explicit GateVisuals(const track::Event& event, const GateStyle& style = {})
      : event_(event), style_(style) {}

  void show(const SceneFrame& frame) override;

 private:
  const track::Event& event_;
  GateStyle style_;
};

}  // namespace hairpin::present
