#include "client/screens/parts/prompts.hpp"

#include "client/ui/panels.hpp"

namespace hairpin::screens {

std::string prompt_for(const shell::Context& context, input::Action action) {
  return input::prompt_for(context.preferences.bindings, action,
                           context.players.front().input.device);
}

void draw_race_controls(const ui::Canvas& canvas, const shell::Context& context) {
  using input::Action;
  const input::FrameInput& input = context.players.front().input;
  const auto prompt = [&](Action action) { return prompt_for(context, action); };
  const auto both = [&](Action first, Action second) {
    return prompt(first) == prompt(second) ? prompt(first) : prompt(first) + ", " + prompt(second);
  };
  std::vector<std::pair<std::string, std::string>> prompts;
  if (context.race.active()->view().bout) {
    prompts = {{both(Action::step_forward, Action::step_back), "Close, give way"},
               {both(Action::step_left, Action::step_right), "Circle"}};
    if (!input.sword_hand) {
      const std::string_view device = input.device == input::keyboard ? input::mouse : input.device;
      const input::Bindings& bindings = context.preferences.bindings;
      const std::string aim = input::prompt_for(bindings, Action::aim_left, device);
      prompts.emplace_back(aim.starts_with("Mouse axis") ? "Mouse" : aim, "Guard a side");
      prompts.emplace_back(input::prompt_for(bindings, Action::strike, device),
                           "Draw back, then cut");
    }
    prompts.emplace_back(prompt(Action::pause), "Pause");
  } else {
    prompts = {{both(Action::steer_left, Action::steer_right), "Steer"}};
    for (const Action action : {Action::throttle, Action::brake, Action::handbrake, Action::reset,
                                Action::camera, Action::look_back, Action::pause}) {
      prompts.emplace_back(prompt(action), input::traits(action).title);
    }
    for (std::size_t i = 0; context.race.active()->settings().mode == rules::slope_mode && i < 4;
         ++i) {
      prompts[i].second =
          std::array{"Carve, or spin", "Tuck, or push", "Brake", "Hold, then jump"}.at(i);
    }
  }
  ui::draw_prompts(canvas, prompts);
}

}  // namespace hairpin::screens
