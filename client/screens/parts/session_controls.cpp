#include "client/screens/parts/session_controls.hpp"

#include "client/screens/parts/weekend_words.hpp"
#include "client/screens/screens.hpp"

namespace hairpin::screens {

std::optional<ui::Button> session_button(shell::GroupClient& groups) {
  const api::Group& group = groups.group().value();
  const competition::SessionPlan* session = present_session(group);
  if (session == nullptr || is_between_sessions(groups)) {
    return std::nullopt;
  }
  const race::Mode* mode = race::find_mode(group.room->mode);
  const bool is_open =
      session->kind != race::SessionKind::race || (mode != nullptr && mode->against_the_clock);
  return ui::Button{is_open && !groups.self().spectator ? "Go out on track" : "Watch",
                    [&groups] { groups.enter_session(); }};
}

void offer_race_control(Context& context) {
  shell::GroupClient& groups = *context.groups;
  const competition::SessionPlan* session = present_session(groups.group().value());
  Form form{"Race control", weekend_status(groups), {}, {}};
  const auto skip = [&groups](const Form&) { groups.skip(); };
  if (is_between_sessions(groups)) {
    form.choices.push_back({"Go on now", skip});
  } else if (session != nullptr) {
    if (session->kind != race::SessionKind::race) {
      form.choices.push_back({"End the session", skip});
    }
    form.words += " If you restart it, what has been driven of it leaves no result.";
    form.choices.push_back({"Restart", [&groups](const Form&) { groups.restart_session(); }});
  }
  form.choices.push_back({"Call it off", [&groups](const Form&) { groups.call_off_weekend(); }});
  open_form(context, groups.requests(), std::move(form));
}

}  // namespace hairpin::screens
