#include "client/screens/flows/offline.hpp"

#include "client/screens/flows/home.hpp"
#include "client/screens/flows/loading.hpp"
#include "client/screens/screens.hpp"
#include "client/shell/best_laps.hpp"
#include "client/shell/saved_replays.hpp"
#include "core/competition/player_name.hpp"
#include "platform/folders.hpp"

namespace hairpin::screens {
namespace {

/// `ghost` may be null. Any race or replay is left only once the new race is ready, so that
/// cancelling or a failure loses nothing.
void load_offline_race(Loading& loading, const std::shared_ptr<const present::Stage>& stage,
                       race::Settings settings,
                       const std::shared_ptr<const netcode::Ghost>& ghost = {}) {
  const bool is_time_trial = netcode::is_time_trial(settings);
  if (is_time_trial && loading.context().options.has_endless_trials()) {
    race::set_session(settings, {.seconds = race::longest_session_seconds});
  }
  loading.run([=, &loading](shell::Progress& progress) -> Loading::Continuation {
    progress.begin("Working out the racing lines", 0.7F);
    if (is_time_trial) {
      shell::BestLapStore(settings, shell::first_player(settings)).import_from_replay();
    }
    return [=, &loading,
            guides = ai::make_guides(*stage->venue.track, settings, ai::user_line_cache())] {
      Context& context = loading.context();
      const shell::RaceSetup setup{context.options.autopilot, context.has_sound,
                                   context.preferences.camera, ghost};
      const auto race = std::make_shared<shell::ActiveRace>(stage, settings, guides, setup);
      remember_way_back(context);
      leave_race(context);
      open_race(context, race, loading.retry());
    };
  });
}

}  // namespace

void race_offline(Context& context) {
  leave_race(context);
  open_loading(context, {[&context] { race_offline(context); }}, [&context](Loading& loading) {
    const shell::PracticeOptions& options = context.preferences.practice;
    const race::Mode* time_trial = options.time_trial ? context.choice.time_trial() : nullptr;
    const std::string mode(time_trial != nullptr ? time_trial->name : "");
    const std::string name = competition::checked_name(context.preferences.name);
    const bool reversed = options.reversed && context.choice.mode().reversible;
    loading.load_chosen_track(reversed, [=, &context, &loading] {
      const auto& stage = context.backdrop.stage();
      load_offline_race(
          loading, stage,
          shell::practice_settings(*stage, name, mode, context.choice.car(), options));
    });
  });
}

void race_offline_weekend(Context& context) {
  const Retry retry{[&context] { race_offline_weekend(context); }};
  open_loading(context, retry, [&context](Loading& loading) {
    const std::string name = competition::checked_name(context.preferences.name);
    const shell::PracticeOptions& options = context.preferences.practice;
    const bool reversed = options.reversed && context.choice.mode().reversible;
    loading.load_chosen_track(reversed, [=, &context] {
      const bool is_timed = context.choice.event().goal == track::Goal::time;
      race_next_round(
          context,
          {"Weekend", {}, name, context.choice.car(), options, weekend_rounds(options, is_timed)},
          context.backdrop.stage());
    });
  });
}

void race_next_round(Context& context, const shell::OfflineSeries& series,
                     const std::shared_ptr<const present::Stage>& stage) {
  const Retry retry{.action = [=, &context] { race_next_round(context, series, stage); },
                    .at_the_flag = [=, &context] { open_round_results(context, series); }};
  const auto start = [=](Loading& loading) {
    loading.run([=, &loading](shell::Progress& progress) -> Loading::Continuation {
      auto own = stage;
      if (const std::string& name = series.next_round().track;
          !name.empty() && (!own || own->venue.name != name)) {
        progress.begin("Building the scenery", 0.3F);
        own = present::build_stage(track::load_track(content_folder() / "tracks" / name));
      }
      return [=, &loading] { load_offline_race(loading, own, series.next_settings(*own)); };
    });
  };
  open_loading(context, retry, start);
}

void race_replay_ghost(Context& context, const std::shared_ptr<netcode::ReplayPlayer>& replay,
                       int racer, const std::shared_ptr<const present::Stage>& stage) {
  const Retry retry{[=, &context] { race_replay_ghost(context, replay, racer, stage); }};
  open_loading(context, retry, [=, &context](Loading& loading) {
    const race::Mode* time_trial = shell::time_trial_of(replay->settings().traits());
    if (time_trial == nullptr || replay->settings().goal != track::Goal::time) {
      throw Error("{} has no time trial, so there is no ghost to race.", stage->venue.track->title);
    }
    auto ghost = std::make_shared<const netcode::Ghost>(replay, racer);
    const race::Settings& then = replay->settings();
    shell::PracticeOptions options = context.preferences.practice;
    options.weather = then.options.weather == race::Weather::showers ? race::Weather::clear
                                                                     : then.options.weather;
    options.time = then.options.time;
    options.event = then.event;
    const auto settings =
        shell::practice_settings(*stage, competition::checked_name(context.preferences.name),
                                 std::string(time_trial->name), ghost->car(), options);
    load_offline_race(loading, stage, settings, ghost);
  });
}

}  // namespace hairpin::screens
