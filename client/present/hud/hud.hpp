#pragma once

#include "client/present/presenter.hpp"

namespace hairpin::present {

/// Draws all that is over one player's picture: the mode's own panels, the news and any notice.
void draw_hud(const Presenter& presenter, const HudFrame& frame);

/// Lines about what has just happened to anyone, and about who is talking.
void draw_news(const Presenter& presenter, const HudFrame& frame);
/// A flash at the screen's edges, for what has just happened to the player.
void draw_flash(const Presenter& presenter, const HudFrame& frame);
/// What the player has just won or lost, in the middle of the screen.
void draw_cheer(const Presenter& presenter, const HudFrame& frame);

}  // namespace hairpin::present
