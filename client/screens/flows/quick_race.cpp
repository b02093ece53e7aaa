#include "client/screens/flows/quick_race.hpp"

#include "client/screens/flows/home.hpp"
#include "client/screens/flows/loading.hpp"
#include "client/screens/flows/online.hpp"
#include "client/screens/parts/room_facts.hpp"
#include "client/screens/screens.hpp"
#include "core/track/reversed_name.hpp"

namespace hairpin::screens {
namespace {

race::Settings waiting_practice(const present::Stage& stage, const shell::GroupClient& groups) {
  const api::Room& room = groups.group().value().room.value();
  const api::Member& self = groups.self();
  const race::Mode& mode = race::mode_named(room.mode);
  race::Settings settings = present::offline_settings(
      stage, {.car = catalogue::shipped_car(race::car_for(mode, car_of(self, room))),
              .name = self.name,
              .paint = self.colour,
              .event = room.event,
              .weather = room.options.weather,
              .time = room.options.time,
              .racers = 1});
  if (settings.goal == track::Goal::time) {
    race::set_session(settings, {race::SessionKind::practice, race::longest_session_seconds});
  }
  return settings;
}

}  // namespace

void join_quick_race(Context& context) {
  if (is_in_quick_race(context)) {
    go_home(context);
    context.groups->enter_session();
    return;
  }
  leave_race(context);
  open_loading(context, {[&context] { join_quick_race(context); }, true},
               [&context](Loading& loading) {
                 loading.sign_in([&context](const api::Credentials& credentials) {
                   context.screens.close_all_but_root();
                   context.groups =
                       std::make_unique<shell::GroupClient>(context.server.gateway(), credentials);
                   context.groups->join_quick_race(race_wish(context, {}).region);
                   open_quick_race(context);
                 });
               });
}

void leave_quick_race(Context& context) {
  context.groups->leave();
  go_home(context);
}

bool can_practise_while_waiting(const Context& context) {
  const auto& stage = context.backdrop.stage();
  if (!stage || !is_in_room(context)) {
    return false;
  }
  const std::string& track = context.groups->group()->room->track;
  return stage->venue.name == track || stage->venue.name == track::reversed_name(track);
}

void practise_while_waiting(Context& context) {
  if (!can_practise_while_waiting(context)) {
    go_home(context);
    return;
  }
  const auto stage = context.backdrop.stage();
  const race::Settings settings = waiting_practice(*stage, *context.groups);
  leave_race(context);
  open_loading(context, {[&context] { practise_while_waiting(context); }}, [=](Loading& loading) {
    loading.run([=, &loading](shell::Progress& progress) -> Loading::Continuation {
      progress.begin("Working out the racing lines", 0.7F);
      return [=, &loading,
              guides = ai::make_guides(*stage->venue.track, settings, ai::user_line_cache())] {
        Context& game = loading.context();
        const shell::RaceSetup setup{game.options.autopilot, game.has_sound,
                                     game.preferences.camera};
        open_race(game, std::make_shared<shell::ActiveRace>(stage, settings, guides, setup),
                  loading.retry());
      };
    });
  });
}

}  // namespace hairpin::screens
