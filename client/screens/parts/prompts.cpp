#include "client/screens/parts/prompts.hpp"

#include "client/ui/panels.hpp"

namespace hairpin::screens {

std::string prompt_for(const shell::Context& context, input::Action action) {
  return input::prompt_for(context.preferences.bindings, action,
                           context.players.front().input.device);
}

void draw_race_controls(const ui::Canvas& canvas, const shell::Context& context) {
  ui::draw_prompts(canvas, context.players.front().seat->prompts(context.preferences.bindings));
}

}  // namespace hairpin::screens
