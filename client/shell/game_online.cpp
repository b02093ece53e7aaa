// The game's ways to a server's races and records.

#include <nlohmann/json.hpp>

#include "client/api/race_finder.hpp"
#include "client/api/track_store.hpp"
#include "client/shell/game.hpp"
#include "transport/resolver.hpp"

namespace hairpin::shell {

std::string waiting_words(double estimate) {
  if (estimate < 3) {
    return "A race should be ready in a moment.";
  }
  return estimate < 90
             ? fmt::format("The wait has lately been about {:.0f} seconds.", estimate)
             : fmt::format("The wait has lately been about {:.0f} minutes.", estimate / 60);
}

void Game::ask_about_server() {
  if (options_.offline) {
    server_answers_ = false;
    return;
  }
  listing_.abandon();
  listing_.start([this, url = preferences_.server](const auto&) -> Tasks::Continuation {
    try {
      const api::Gateway server(parse_server_url(url));
      return [this, listed = server.tracks(), regions = server.regions()] {
        server_answers_ = true;
        regions_ = regions;
        for (const api::TrackListing& track : listed) {
          const TrackChoice choice{track.name, track.title, {}, track.events, track.author};
          const auto known = std::ranges::find(tracks_, track.name, &TrackChoice::name);
          if (known == tracks_.end()) {
            tracks_.push_back(choice);
          } else if (known->folder.empty()) {
            *known = choice;  // It may have a new version.
          }
        }
      };
    } catch (const transport::KeyChanged&) {
      return [this] { server_answers_ = true; };  // Going online explains it.
    } catch (const Error&) {
      return [this] { server_answers_ = false; };  // One who goes online is told why.
    }
  });
}

api::RaceWish Game::wish(const std::string& mode) const {
  const bool own_car =
      mode == rules::time_trial_mode && std::ranges::count(sim::shipped_cars(), practice_.car) > 0;
  const std::string usual_region =
      std::ranges::count(regions_, preferences_.region) > 0 ? preferences_.region : "";
  const bool known = !chosen_track().events.empty();
  return {chosen_track().name,
          chosen_mode().on_a_road ? mode : "",
          options_.laps,
          0,
          options_.region.empty() ? usual_region : options_.region,
          own_car && chosen_mode().on_a_road ? practice_.car : "",
          known ? chosen_event().name : options_.event};
}

void Game::queue_for(const std::string& mode, const GhostPointer& ghost) {
  undertake(true, [=, this] {
    leave_race();
    *estimated_wait_ = 0;
    api::RaceWish wanted = wish(mode);
    wanted.car = ghost ? ghost->car().name : wanted.car;
    go_online(
        [wanted, left = races_left_, estimate = estimated_wait_](
            const auto& server, const auto& token, const auto& stop) {
          auto match = api::rejoin_race(server, token, wanted, left);
          return match ? match : api::await_match(server, token, wanted, *estimate, stop);
        },
        ghost);
  });
}

void Game::watch() {
  undertake(true, [this] {
    leave_race();
    go_online([id = options_.watch.value_or(""), track = chosen_track().name](
                  const auto& server, const auto& token,
                  const auto&) { return std::optional(api::watch_race(server, token, id, track)); },
              {});
  });
}

void Game::go_online(const FindMatch& find, const GhostPointer& ghost) {
  progress_->begin("Signing in", 0);
  tasks_.start([work = identity_.sign_in([=, this](const api::Credentials& credentials) {
    with_chosen_stage([=, this] {
      open(Screen::queue);
      enter_race(find, credentials.token, ghost);
    });
  })](const auto&) { return work(); });
}

void Game::enter_race(const FindMatch& find, const std::string& token, const GhostPointer& ghost) {
  tasks_.start(
      [=, this, server = identity_.gateway()](const std::stop_token& stop) -> Tasks::Continuation {
        const auto match = find(server, token, stop);
        if (!match) {
          return [] {};  // It was called off.
        }
        return [=, this] { load_match(*match, ghost); };
      });
}

void Game::load_match(const api::Match& match, const GhostPointer& ghost) {
  seat_ = match.spectator ? std::nullopt : std::optional(match);
  progress_->begin("The race is ready", 0);
  open(Screen::loading);
  tasks_.start([this, ghost, match = match, server = identity_.gateway(), stage = stage_,
                progress = progress_](const auto&) mutable -> Tasks::Continuation {
    // Here, so that the window's thread never waits for a name server.
    match.instance.host = transport::resolve_udp_host(match.instance.host);
    if (!stage || match.settings.track_hash != stage->venue.track->hash) {
      progress->begin("Fetching the track", 0.2F);
      stage = present::build_stage(
          api::obtain_track(server, match.settings.track_name, match.settings.track_hash));
    }
    progress->begin("Working out the racing lines", 0.7F);
    const ai::Guides guides =
        ai::make_guides(*stage->venue.track, match.settings, ai::user_line_cache());
    const bool haunted = ghost && ghost->venue().track->hash == match.settings.track_hash;
    return [=, this] {
      stage_ = stage;
      last_race_id_ = match.race_id;
      begin_race(
          std::make_unique<ActiveRace>(stage, match, guides, cockpit(haunted ? ghost : nullptr)));
      load_mutes(match.token);
    };
  });
}

void Game::give_up_seat() {
  const std::optional<api::Match> match = std::exchange(seat_, std::nullopt);
  if (!match) {
    return;
  }
  races_left_.insert(match->race_id);
  sundries_->ask([match = *match] {
    try {
      api::Gateway(match.gateway).leave_race(match);
    } catch (const Error&) {
      // The server frees the seat by itself in two minutes, or when the player next queues.
    }
    return [] {};
  });
}

void Game::load_mutes(const std::string& token) {
  sundries_->ask([this, token, server = identity_.gateway()]() -> Tasks::Continuation {
    return [this, account = server.account(token)] {
      if (race_ && account) {
        race_->muted.insert(account->muted.begin(), account->muted.end());
      }
    };
  });
}

/// At once in this race, and on the account for all later ones.
void Game::set_muted(const std::string& name, bool muted) {
  muted ? void(race_->muted.insert(name)) : void(race_->muted.erase(name));
  sundries_->ask([=, server = identity_.gateway(), token = identity_.kept_token()] {
    server.call(muted ? "PUT" : "DELETE", "/api/v1/me/mutes/" + percent_encode(name), token, {});
    return [] {};
  });
}

void Game::watch_replay(const std::string& race_id, const std::string& name) {
  undertake(true, [=, this] {
    open_theatre([=, server = identity_.gateway()] { return server.replay_file(race_id); },
                 "The race's replay", name);
  });
}

void Game::race_ghost(const api::LeaderboardRow& entry) {
  undertake(true, [this, entry] {
    progress_->begin("Fetching the ghost", 0);
    tasks_.start([this, entry, server = identity_.gateway()](const auto&) -> Tasks::Continuation {
      const auto player = std::make_shared<netcode::ReplayPlayer>(
          replay::read_replay(server.replay_file(entry.race_id), "The race's replay"));
      const GhostPointer ghost = std::make_shared<netcode::Ghost>(
          player, player->racer_who_lapped_in(entry.seconds), entry.seconds);
      return [this, ghost] { queue_for(std::string(rules::time_trial_mode), ghost); };
    });
  });
}

void Game::await_results() {
  replay_is_wanted_ = false;
  tasks_.start([this, server = identity_.gateway(),
                id = race_->race_id()](const auto&) -> Tasks::Continuation {
    return [this, results = server.await_results(id)] {
      results_ = results;
      if (std::exchange(replay_is_wanted_, false) && screen_ == Screen::results) {
        watch_last_race();
      }
    };
  });
}

void Game::open_rooms() {
  undertake(true, [this] {
    leave_race();
    progress_->begin("Signing in", 0);
    tasks_.start([work = identity_.sign_in([this](const api::Credentials& credentials) {
      group_client_ = std::make_unique<GroupClient>(identity_.gateway(), credentials);
      open(Screen::rooms);
      ask_about_server();
      with_chosen_stage([] {});
    })](const auto&) { return work(); });
  });
}

void Game::follow_group() {
  if (!group_client_) {
    return;
  }
  std::optional<api::Match> match;
  try {
    match = group_client_->follow();
  } catch (const Error&) {
    group_client_.reset();
    throw;
  }
  if (screen_ == Screen::rooms || screen_ == Screen::group) {
    screen_ = in_group() ? Screen::group : Screen::rooms;
  }
  const bool still_driving = race_ && !race_->stopped() && !race_->view().own().standing.out();
  if (still_driving && group_client_->queued()) {
    group_client_->call_off();  // A party does not go on without one who is still in its last race.
  } else if (match && !still_driving && match->race_id != last_race_id_) {
    group_client_->form.reset();
    undertake(true, [&] {
      leave_race();
      enter_race([match](const auto&...) { return match; }, {}, {});
    });
    last_action_ = [this] { open_menu(); };
  }
}

void Game::open_profile() {
  attempt([&] {
    account_ = std::make_unique<AccountDesk>(identity_);
    open(Screen::profile);
  });
}

void Game::open_shop() {
  undertake(true, [this] {
    progress_->begin("Signing in", 0);
    tasks_.start([work = identity_.sign_in([this](const api::Credentials& credentials) {
      shop_ = std::make_unique<ShopDesk>(identity_.gateway(), credentials.token);
      open(Screen::shop);
    })](const auto&) { return work(); });
  });
}

void Game::show_leaderboard() {
  attempt([&] {
    const bool drove = race_ && !race_->spectating();
    const std::string car =
        drove ? race_->settings().cars[race_->settings().entrants[race_->view().seat].car].name
              : "";
    leave_race();
    board_ = std::make_unique<BoardDesk>(
        identity_.gateway(), chosen_track().name, rules::car_for(chosen_mode(), car),
        identity_.name(), chosen_event().name, chosen_mode().name, identity_.kept_token());
    open(Screen::leaderboard);
    with_chosen_stage([] {});
  });
}

}  // namespace hairpin::shell
