#include "client/screens/flows/replays.hpp"

#include "client/screens/flows/loading.hpp"
#include "client/screens/screens.hpp"
#include "core/replay/replay.hpp"

namespace hairpin::screens {
namespace {

/// `fetch` runs on another thread. `source` names the replay in an error.
void load_replay(Loading& loading, const std::function<replay::FileSource()>& fetch,
                 const std::string& source, const std::string& name,
                 const std::string& race_id = {}, std::optional<double> from_seconds = {}) {
  Context& context = loading.context();
  const auto& race = context.race.active();
  loading.run([=, &context, &loading,
               loaded = race ? race->presentation()->stage() : context.backdrop.stage()](
                  shell::Progress& progress) -> Loading::Continuation {
    progress.begin("Fetching the replay", 0);
    const replay::FileSource file = fetch();
    progress.begin("Reading the replay", 0.3F);
    const auto player = std::make_shared<netcode::ReplayPlayer>(replay::open_replay(file, source));
    const track::Track& track = *player->venue().track;
    auto stage = loaded;
    if (!stage || stage->venue.track->hash != track.hash ||
        stage->venue.track->scenery_hash != track.scenery_hash) {
      progress.begin("Building the scenery", 0.5F);
      stage = present::build_stage(player->venue());
    }
    return [=, &context, &loading] {
      shell::Theatre theatre(stage, player, name);
      theatre.seek(from_seconds.value_or(theatre.seconds()));
      open_theatre(context, std::move(theatre), loading.retry(), race_id);
    };
  });
}

}  // namespace

void watch_replay_file(Context& context, const std::filesystem::path& file) {
  open_loading(context, {[=, &context] { watch_replay_file(context, file); }},
               [=](Loading& loading) {
                 load_replay(
                     loading, [=] { return replay::file_on_disk(file); }, file,
                     loading.context().preferences.name);
               });
}

void watch_online_replay(Context& context, const std::string& race_id, const std::string& name,
                         std::optional<double> from_seconds) {
  const Retry retry{[=, &context] { watch_online_replay(context, race_id, name, from_seconds); },
                    true};
  open_loading(context, retry, [=](Loading& loading) {
    const api::Gateway server = loading.context().server.gateway();
    load_replay(
        loading, [=] { return replay::file_in_memory(server.replay_file(race_id)); },
        "The race's replay", name, race_id, from_seconds);
  });
}

void watch_ghost(Context& context, const FetchFile& fetch, const std::string& name) {
  const Retry retry{[=, &context] { watch_ghost(context, fetch, name); }, true};
  open_loading(context, retry, [=](Loading& loading) {
    const api::Gateway server = loading.context().server.gateway();
    load_replay(
        loading, [=] { return replay::file_in_memory(fetch(server)); }, "The ghost", name);
  });
}

void watch_leaderboard_lap(Context& context, const api::LeaderboardRow& row) {
  watch_ghost(
      context, [row](const api::Gateway& server) { return server.ghost_file(row); }, row.name);
}

}  // namespace hairpin::screens
