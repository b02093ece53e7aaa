#pragma once

namespace hairpin::present {

enum class Mirror { never, on_board, always };

/// What the player has chosen to see in a race.
struct HudOptions {
  bool miles = false;
  bool name_tags = true;
  bool braking_line = false;
  bool flashes = true;
  bool shake = true;
  bool figures = false;  ///< Ping and frame rate.
  Mirror mirror = Mirror::on_board;
};

}  // namespace hairpin::present
