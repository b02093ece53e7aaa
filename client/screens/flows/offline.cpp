#include "client/screens/flows/offline.hpp"

#include "client/screens/flows/home.hpp"
#include "client/screens/flows/loading.hpp"
#include "client/screens/screens.hpp"
#include "client/shell/practice_settings.hpp"
#include "client/shell/saved_replays.hpp"
#include "core/competition/player_name.hpp"
#include "core/replay/container.hpp"
#include "platform/files.hpp"

namespace hairpin::screens {
namespace {

using FindGhost = std::function<std::shared_ptr<const netcode::Ghost>()>;

std::shared_ptr<const netcode::Ghost> ghost_of_own_best(const race::Settings& settings) {
  const auto best = shell::own_best(settings.track_hash, settings.cars.front());
  if (!best) {
    return nullptr;
  }
  try {
    // Read whole, since a better lap deletes the file while its ghost is still shown.
    const auto player = std::make_shared<netcode::ReplayPlayer>(
        replay::read_replay(read_file(best->file, replay::max_recording_bytes), best->file));
    return std::make_shared<netcode::Ghost>(player, shell::first_player(player->settings()),
                                            best->lap_ms / 1000.0);
  } catch (const Error& error) {
    throw Error("{} Delete that file, or turn the ghost off.", error.what());
  }
}

void load_offline_race(Loading& loading, const std::shared_ptr<const present::Stage>& stage,
                       const race::Settings& settings, const FindGhost& find_ghost) {
  loading.run([=, &loading](shell::Progress& progress) -> Loading::Continuation {
    progress.begin("Working out the racing lines", 0.7F);
    return [=, &loading, ghost = find_ghost(),
            guides = ai::make_guides(*stage->venue.track, settings, ai::user_line_cache())] {
      Context& context = loading.context();
      const shell::RaceSetup setup{context.options.autopilot, context.has_sound,
                                   context.preferences.camera, ghost};
      open_race(context, std::make_shared<shell::ActiveRace>(stage, settings, guides, setup),
                loading.retry());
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
      const auto settings =
          shell::practice_settings(*stage, name, mode, context.choice.car(), options);
      const bool wants_ghost = settings.traits().against_the_clock && options.own_ghost;
      load_offline_race(loading, stage, settings,
                        [=] { return wants_ghost ? ghost_of_own_best(settings) : nullptr; });
    });
  });
}

void race_replay_ghost(Context& context, const std::shared_ptr<netcode::ReplayPlayer>& replay,
                       int racer, const std::shared_ptr<const present::Stage>& stage) {
  const Retry retry{[=, &context] { race_replay_ghost(context, replay, racer, stage); }};
  open_loading(context, retry, [=, &context](Loading&) {
    // These may throw, and the player can then go back to the replay. So it is left only
    // afterwards.
    const race::Mode* time_trial = shell::time_trial_of(replay->settings().traits());
    if (time_trial == nullptr) {
      throw Error("{} has no time trial, so there is no ghost to race.", stage->venue.track->title);
    }
    auto ghost = std::make_shared<const netcode::Ghost>(replay, racer);
    const race::Settings& then = replay->settings();
    shell::PracticeOptions options = context.preferences.practice;
    options.weather = then.options.weather == race::Weather::showers ? race::Weather::clear
                                                                     : then.options.weather;
    options.time = then.options.time;
    const auto settings =
        shell::practice_settings(*stage, competition::checked_name(context.preferences.name),
                                 std::string(time_trial->name), ghost->car(), options);
    leave_race(context);
    open_loading(context, retry, [=](Loading& loading) {
      load_offline_race(loading, stage, settings, [=] { return ghost; });
    });
  });
}

}  // namespace hairpin::screens
