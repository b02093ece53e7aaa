#include "client/screens/parts/action_rows.hpp"

#include "client/screens/screens.hpp"

namespace hairpin::screens {
namespace {

std::string summary_of(const std::vector<input::Binding>& bindings, bool with_headset) {
  std::vector<std::string> titles;
  for (const input::Binding& binding : bindings) {
    if (with_headset || binding.control.device != input::headset) {
      titles.push_back(input::title_of(binding.control));
    }
  }
  return titles.empty() ? "NOT BOUND" : fmt::format("{}", fmt::join(titles, ", "));
}

}  // namespace

void add_action_rows(ui::Column& rows, shell::Context& context,
                     std::span<const input::ActionTraits> listed) {
  std::vector halves(2, ui::Column(rows.menu()));
  for (std::size_t index = 0; index < listed.size(); ++index) {
    const input::Action action = listed[index].action;
    halves[2 * index / listed.size()].item(
        {std::string(listed[index].title),
         summary_of(context.preferences.bindings[action], context.options.xr)},
        [&context, action] { open_binding(context, action); });
  }
  rows.side_by_side(halves);
}

}  // namespace hairpin::screens
