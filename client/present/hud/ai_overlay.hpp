#pragma once

#include "client/netcode/race_view.hpp"
#include "client/ui/canvas.hpp"
#include "client/ui/lens.hpp"
#include "core/ai/guide.hpp"

namespace hairpin::present {

/// Draws what the AI goes by over the picture: its lanes, the rays of the nearest driver, and over
/// each car what its driver is doing. Online only the server knows that, so there are no labels.
void draw_ai_overlay(const ui::Canvas& canvas, const ui::Lens& lens, const track::Road& road,
                     const ai::Guide& guide, const netcode::RaceView& view);

}  // namespace hairpin::present
