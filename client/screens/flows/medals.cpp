#include "client/screens/flows/medals.hpp"

#include "client/screens/flows/online.hpp"
#include "client/screens/flows/replays.hpp"
#include "client/screens/screens.hpp"
#include "core/base/text.hpp"

namespace hairpin::screens {
namespace {

/// Each loop stops after a whole turn, which leaves the choice as it was.
void choose_timed_event(shell::RaceChoice& choice, const api::TimedEvent& event) {
  for (auto left = choice.tracks().size(); left > 0 && choice.track().name != event.track; --left) {
    choice.step_track(1);
  }
  for (auto left = choice.track().events.size(); left > 0 && choice.event().name != event.event;
       --left) {
    choice.step_event(1);
  }
}

void drive_against(Context& context, const api::TimedEvent& event, const FetchFile& ghost) {
  choose_timed_event(context.choice, event);
  api::RaceWish wish = race_wish(context, event.mode);
  wish.track = event.track;
  wish.event = event.event;
  wish.mode = event.mode;
  wish.car = event.car;
  wish.laps = 0;
  wish.minutes = race::longest_session_seconds / 60.0;
  queue_with_ghost(context, wish, ghost);
}

}  // namespace

void drive_timed_event(Context& context, const api::TimedEvent& event) {
  drive_against(context, event, {});
}

void offer_medal(Context& context, shell::RequestQueue& requests, const api::Medals& medals,
                 competition::Medal medal) {
  const api::TimedEvent& event = medals.event;
  const FetchFile ghost = [event, medal](const api::Gateway& server) {
    return api::medal_ghost_file(server, event, medal);
  };
  const std::string name = fmt::format("{} medal", competition::medal_titles[medal]);
  open_form(
      context, requests,
      {name,
       fmt::format("Set {} or better at {}, in the dry, with the {}.",
                   format_time((*medals.times)[medal] / 1000.0), event.title,
                   shell::car_title(event.car)),
       {},
       {{"Race the ghost", [=, &context](const Form&) { drive_against(context, event, ghost); }},
        {"Watch the ghost", [=, &context](const Form&) { watch_ghost(context, ghost, name); }}}});
}

void offer_lap(Context& context, shell::RequestQueue& requests, const api::TimedEvent& event,
               const api::LeaderboardRow& row, bool can_be_raced) {
  Form form{row.name, fmt::format("{} at {}.", format_time(row.seconds), event.title), {}, {}};
  const FetchFile ghost = [row](const api::Gateway& server) { return server.ghost_file(row); };
  if (row.has_ghost && can_be_raced) {
    form.choices.push_back(
        {"Race the ghost", [=, &context](const Form&) { drive_against(context, event, ghost); }});
  }
  if (row.has_ghost) {
    form.choices.push_back(
        {"Watch the ghost", [=, &context](const Form&) { watch_ghost(context, ghost, row.name); }});
  } else {
    form.words += " Its replay has expired.";
  }
  open_form(context, requests, std::move(form));
}

}  // namespace hairpin::screens
