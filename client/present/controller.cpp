#include "client/present/controller.hpp"

namespace hairpin::present {

std::string prompt_for_both(const input::Bindings& bindings, const input::FrameInput& player,
                            input::Action first, input::Action second) {
  const std::string one = input::prompt_for(bindings, first, player.device);
  const std::string other = input::prompt_for(bindings, second, player.device);
  return one == other ? one : one + ", " + other;
}

Prompts steering_prompts(const input::Bindings& bindings, const input::FrameInput& player,
                         const std::array<std::string_view, 4>& meanings) {
  using input::Action;
  Prompts prompts;
  prompts.emplace_back(prompt_for_both(bindings, player, Action::steer_left, Action::steer_right),
                       meanings.front());
  for (const Action action : {Action::throttle, Action::brake, Action::handbrake, Action::reset,
                              Action::camera, Action::look_back, Action::pause}) {
    const std::string_view meaning = prompts.size() < meanings.size() ? meanings.at(prompts.size())
                                                                      : input::traits(action).title;
    prompts.emplace_back(input::prompt_for(bindings, action, player.device), meaning);
  }
  return prompts;
}

}  // namespace hairpin::present
