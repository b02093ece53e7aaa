// The game's ways to races against the AI, to ghosts and to replays.

#include "client/shell/game.hpp"
#include "core/replay/container.hpp"
#include "core/rules/player_name.hpp"

namespace hairpin::shell {
namespace {

std::shared_ptr<const netcode::Ghost> ghost_of_own_best(const rules::RaceSettings& settings) {
  const auto best = own_best(settings.track_hash, settings.cars.front());
  if (!best) {
    return nullptr;
  }
  try {
    const auto player = std::make_shared<netcode::ReplayPlayer>(
        replay::read_replay(read_file(best->file, replay::max_replay_bytes), best->file));
    return std::make_shared<netcode::Ghost>(player, std::ssize(player->settings().entrants) - 1,
                                            best->lap_ms / 1000.0);
  } catch (const Error& error) {
    throw Error("{} Delete that file, or turn the ghost off.", error.what());
  }
}

}  // namespace

void Game::practise() {
  undertake(false, [this] {
    leave_race();
    const std::string mode(practice_.time_trial && chosen_mode().on_a_road ? rules::time_trial_mode
                                                                           : "");
    with_chosen_stage(
        [this, mode, name = rules::checked_name(preferences_.name)] {
          const auto settings = practice_settings(*stage_, name, mode, car_, practice_);
          const bool haunted = settings.time_trial() && practice_.own_ghost;
          start_practice(stage_, settings,
                         [=] { return haunted ? ghost_of_own_best(settings) : nullptr; });
        },
        practice_.reversed && (chosen_mode().on_a_road || chosen_mode().name == rules::rally_mode));
  });
}

void Game::start_practice(const StagePointer& stage, const rules::RaceSettings& settings,
                          const std::function<GhostPointer()>& find_ghost) {
  progress_->begin("Working out the racing lines", 0.7F);
  tasks_.start([=, this](const auto&) -> Tasks::Continuation {
    return [=, this, ghost = find_ghost(),
            guides = ai::make_guides(*stage->venue.track, settings, ai::user_line_cache())] {
      begin_race(std::make_unique<ActiveRace>(stage, settings, guides, cockpit(ghost)));
    };
  });
}

/// However it ends, once it has begun.
void Game::keep_practice_replay() {
  if (race_->race_id().empty() && race_->view().seconds > 0) {
    if (const Bytes replay = race_->take_practice_replay(); !replay.empty()) {
      last_replay_ = shelve_replay(replay, race_->race());
      if (!options_.autopilot) {
        keep_if_best(replay, race_->race());
      }
    }
  }
}

void Game::open_replays() {
  attempt([&] {
    replays_ = shelved_replays();
    open(Screen::replays);
  });
}

void Game::watch_file(const std::filesystem::path& file) {
  undertake(false, [this, file] {
    open_theatre([=] { return read_file(file, replay::max_replay_bytes); }, file,
                 preferences_.name);
  });
}

void Game::watch_last_race() {
  replay_is_wanted_ = !results_;
  if (replay_is_wanted_) {
    return;  // Until the server has stored it.
  }
  const std::string name =
      race_->spectating() ? "" : race_->settings().entrants[race_->view().seat].name;
  race_->race_id().empty() ? watch_file(last_replay_) : watch_replay(race_->race_id(), name);
}

void Game::open_theatre(const std::function<Bytes()>& fetch, const std::string& source,
                        const std::string& name) {
  theatre_.reset();
  tasks_.start([=, this, stage = race_ ? race_->presentation()->stage() : stage_,
                progress = progress_](const auto&) mutable -> Tasks::Continuation {
    progress->begin("Fetching the replay", 0);
    const Bytes file = fetch();
    progress->begin("Reading the replay", 0.3F);
    const auto player = std::make_shared<netcode::ReplayPlayer>(replay::read_replay(file, source));
    const track::Track& track = *player->venue().track;
    if (!stage || stage->venue.track->hash != track.hash ||
        stage->venue.track->scenery_hash != track.scenery_hash) {
      progress->begin("Building the scenery", 0.5F);
      stage = present::build_stage(player->venue());
    }
    return [=, this] {
      theatre_ = std::make_unique<Theatre>(stage, player, name);
      open(Screen::theatre);
    };
  });
}

void Game::race_shown_ghost() {
  undertake(false, [this, player = theatre_->player(), racer = theatre_->seat(),
                    stage = theatre_->presentation()->stage()] {
    stage->venue.track->require_road("a ghost");
    const auto ghost = std::make_shared<netcode::Ghost>(player, racer);
    const rules::RaceSettings& then = player->settings();
    PracticeOptions options = practice_;
    options.weather =
        then.weather == rules::Weather::showers ? rules::Weather::clear : then.weather;
    options.time = then.options.time;
    const auto settings =
        practice_settings(*stage, rules::checked_name(preferences_.name),
                          std::string(rules::time_trial_mode), ghost->car(), options);
    leave_race();
    start_practice(stage, settings, [=] { return GhostPointer(ghost); });
  });
}

}  // namespace hairpin::shell
