#include "client/screens/flows/online.hpp"

#include "client/api/race_finder.hpp"
#include "client/api/track_store.hpp"
#include "client/screens/flows/home.hpp"
#include "client/screens/flows/loading.hpp"
#include "client/screens/flows/quick_race.hpp"
#include "client/screens/screens.hpp"
#include "transport/resolver.hpp"

namespace hairpin::screens {
namespace {

using GhostPointer = std::shared_ptr<const netcode::Ghost>;

void load_match(Loading& loading, const api::Match& given, const GhostPointer& ghost) {
  Context& context = loading.context();
  loading.run([=, &context, &loading, server = context.server.gateway(),
               loaded =
                   context.backdrop.stage()](shell::Progress& progress) -> Loading::Continuation {
    progress.begin("The race is ready", 0);
    api::Match match = given;
    // The name is resolved here so that the window's thread never waits for a name server.
    match.instance.host = transport::resolve_udp_host(match.instance.host);
    const race::Settings& settings = match.settings;
    auto stage = loaded;
    if (!stage || settings.track_hash != stage->venue.track->hash) {
      progress.begin("Fetching the track", 0.2F);
      stage =
          present::build_stage(api::obtain_track(server, settings.track_name, settings.track_hash));
    }
    progress.begin("Working out the racing lines", 0.7F);
    const ai::Guides guides = ai::make_guides(*stage->venue.track, settings, ai::user_line_cache());
    const bool ghost_fits = ghost && ghost->venue().track->hash == settings.track_hash;
    return [=, &context, &loading] {
      const shell::RaceSetup setup{context.options.autopilot, context.has_sound,
                                   context.preferences.camera, ghost_fits ? ghost : nullptr};
      context.backdrop.set(stage);
      open_race(context, std::make_shared<shell::ActiveRace>(stage, match, guides, setup),
                loading.retry());
      context.race.load_mutes(server, match.token);
    };
  });
}

void join_match(Context& context, const Retry& retry, const api::Match& match,
                const GhostPointer& ghost) {
  context.race.hold_seat(match);
  context.backdrop.cancel();
  open_loading(context, retry, [=](Loading& loading) { load_match(loading, match, ghost); });
}

/// Signs in, loads the chosen track, waits for the race that `finder` looks for, and joins it.
void go_online(
    Context& context, const std::function<void()>& again, const GhostPointer& ghost,
    const std::function<FindMatch(const api::Gateway&, const std::string& token)>& finder) {
  const Retry retry{again, true};
  const auto on_match = [=, &context](const api::Match& match) {
    join_match(context, retry, match, ghost);
  };
  open_loading(context, retry, [=, &context](Loading& loading) {
    loading.sign_in([=, &context, &loading](const api::Credentials& credentials) {
      loading.load_chosen_track(false, [=, &context] {
        open_queue(context, retry, finder(context.server.gateway(), credentials.token), on_match);
      });
    });
  });
}

std::string time_trial_name(const Context& context) {
  const race::Mode* time_trial = context.choice.time_trial();
  return std::string(time_trial != nullptr ? time_trial->name : "");
}

void queue_for(Context& context, api::RaceWish wish, const GhostPointer& ghost) {
  leave_race(context);
  wish.car = ghost ? ghost->car()->id : wish.car;
  go_online(
      context, [=, &context] { queue_for(context, wish, ghost); }, ghost,
      [wish, left = context.race.races_left()](const api::Gateway& server,
                                               const std::string& token) {
        return [=](std::atomic<double>& estimate, const std::stop_token& stop) {
          auto match = api::rejoin_race(server, token, wish, left);
          return match ? match : api::await_match(server, token, wish, estimate, stop);
        };
      });
}

void queue_for(Context& context, const std::string& mode) {
  queue_for(context, race_wish(context, mode), nullptr);
}

}  // namespace

api::RaceWish race_wish(const Context& context, const std::string& mode) {
  const shell::RaceChoice& choice = context.choice;
  const shell::Preferences& preferences = context.preferences;
  const race::Mode* time_trial = choice.time_trial();
  const bool is_time_trial = time_trial != nullptr && mode == time_trial->name;
  const bool brings_car = is_time_trial &&
                          catalogue::shipped_car(choice.car()->id) == choice.car() &&
                          choice.car()->fleet == time_trial->fleet;
  const bool has_region = std::ranges::count(context.server.regions(), preferences.region) > 0;
  const std::string usual_region = has_region ? preferences.region : "";
  const bool is_endless = is_time_trial && context.options.has_endless_trials();
  return {.track = choice.track().name,
          .mode = time_trial != nullptr ? mode : "",
          .laps = context.options.laps,
          .region = context.options.region.empty() ? usual_region : context.options.region,
          .car = brings_car ? choice.car()->id : "",
          .event = choice.track().events.empty() ? context.options.event : choice.event().name,
          .minutes = is_endless ? race::longest_session_seconds / 60.0 : 0};
}

void race_online(Context& context) {
  const std::string& asked = context.options.mode;
  queue_for(context,
            race::mode_named(asked).against_the_clock || context.choice.track().events.empty()
                ? asked
                : "");
}

void time_trial_online(Context& context) {
  queue_for(context, time_trial_name(context));
}

void race_leaderboard_ghost(Context& context, const api::LeaderboardRow& row) {
  queue_with_ghost(context, race_wish(context, time_trial_name(context)),
                   [row](const api::Gateway& server) { return server.ghost_file(row); });
}

void queue_with_ghost(Context& context, const api::RaceWish& wish, const FetchFile& ghost) {
  if (!ghost) {
    return queue_for(context, wish, nullptr);
  }
  const Retry retry{[=, &context] { queue_with_ghost(context, wish, ghost); }, true};
  open_loading(context, retry, [=, &context](Loading& loading) {
    loading.run([=, &context, server = context.server.gateway()](
                    shell::Progress& progress) -> Loading::Continuation {
      progress.begin("Fetching the ghost", 0);
      const auto player =
          std::make_shared<netcode::ReplayPlayer>(replay::read_replay(ghost(server), "The ghost"));
      const GhostPointer lap = std::make_shared<netcode::Ghost>(player, 0);
      return [&context, wish, lap] { queue_for(context, wish, lap); };
    });
  });
}

void watch_live_race(Context& context) {
  watch_listed_race(context, context.options.watch.value_or(""));
}

void enter_open_queue(Context& context, const api::RaceWish& wish) {
  leave_race(context);
  shell::RaceChoice& choice = context.choice;
  for (auto left = choice.tracks().size(); left > 0 && choice.track().name != wish.track; --left) {
    choice.step_track(1);
  }
  go_online(
      context, [=, &context] { enter_open_queue(context, wish); }, nullptr,
      [wish](const api::Gateway& server, const std::string& token) {
        return [=](std::atomic<double>& estimate, const std::stop_token& stop) {
          return api::await_match(server, token, wish, estimate, stop);
        };
      });
}

void watch_listed_race(Context& context, const std::string& race_id) {
  leave_race(context);
  go_online(
      context, [=, &context] { watch_listed_race(context, race_id); }, nullptr,
      [id = race_id, track = context.choice.track().name](const api::Gateway& server,
                                                          const std::string& token) {
        return [=](const auto&...) {
          return std::optional(api::watch_race(server, token, id, track));
        };
      });
}

void join_group_race(Context& context, const api::Match& match) {
  context.screens.close_all_but_root();
  context.race.leave();
  const auto again = is_in_quick_race(context) ? join_quick_race : go_home;
  join_match(context, {[&context, again] { again(context); }, true}, match, nullptr);
}

void connect_to_rooms(Context& context) {
  open_loading(context, {[&context] { connect_to_rooms(context); }, true},
               [&context](Loading& loading) {
                 loading.sign_in([&context](const api::Credentials& credentials) {
                   context.groups =
                       std::make_unique<shell::GroupClient>(context.server.gateway(), credentials);
                   open_rooms(context);
                   refresh_menus(context);
                 });
               });
}

void connect_to_shop(Context& context) {
  open_loading(context, {[&context] { connect_to_shop(context); }, true},
               [&context](Loading& loading) {
                 loading.sign_in([&context](const api::Credentials& credentials) {
                   open_shop(context, credentials.token);
                 });
               });
}

}  // namespace hairpin::screens
