// The game's ways to a server's races and records.

#include "client/app/game.hpp"
#include "client/session/race_finder.hpp"
#include "client/session/track_store.hpp"

namespace hairpin::app {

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
    return;
  }
  listing_.start([this, url = preferences_.server](const auto&) -> Errands::Sequel {
    try {
      const session::Gateway server(parse_server_url(url));
      return [this, listed = server.tracks(), regions = server.regions()] {
        regions_ = regions;
        for (const session::TrackListing& track : listed) {
          if (std::ranges::count(tracks_, track.name, &TrackChoice::name) == 0) {
            tracks_.push_back({track.name, track.title, {}});
          }
        }
      };
    } catch (const Error&) {
      return [] {};  // Practice needs no server. A player who races online is told then.
    }
  });
}

session::RaceWish Game::wish(const std::string& mode) const {
  const bool own_car =
      mode == rules::time_trial_mode && std::ranges::count(sim::shipped_cars(), practice_.car) > 0;
  const std::string usual_region =
      std::ranges::count(regions_, preferences_.region) > 0 ? preferences_.region : "";
  return {chosen_track().name,
          mode,
          options_.laps,
          0,
          options_.region.empty() ? usual_region : options_.region,
          own_car ? practice_.car : ""};
}

void Game::time_trial() {
  const std::string mode(rules::time_trial_mode);
  options_.offline ? practise_in(mode) : queue_for(mode);
}

void Game::queue_for(const std::string& mode) {
  last_action_ = [this, mode] { queue_for(mode); };
  attempt([&] { leave_race(); });
  *estimated_wait_ = 0;
  go_online([wanted = wish(mode), left = races_left_, estimate = estimated_wait_](
                const auto& server, const auto& token, const auto& stop) {
    auto match = session::rejoin_race(server, token, left);
    return match ? match : session::await_match(server, token, wanted, *estimate, stop);
  });
}

void Game::watch() {
  last_action_ = [this] { watch(); };
  go_online([id = options_.watch.value_or(""), track = chosen_track().name](
                const auto& server, const auto& token, const auto&) {
    return std::optional(session::watch_race(server, token, id, track));
  });
}

void Game::go_online(const FindMatch& find) {
  attempt([&] {
    leave_race();
    show(Screen::queue);
    errands_.start([work = identity_.sign_in([=, this](const session::Credentials& credentials) {
      with_chosen_stage([=, this] { enter_race(find, credentials.token); });
    })](const auto&) { return work(); });
  });
}

void Game::enter_race(const FindMatch& find, const std::string& token) {
  errands_.start([=, this, server = identity_.gateway(),
                  stage = stage_](const std::stop_token& stop) mutable -> Errands::Sequel {
    const auto match = find(server, token, stop);
    if (match && (!stage || match->settings.track_hash != stage->venue.track->hash)) {
      stage = build_stage(
          session::obtain_track(server, match->settings.track_name, match->settings.track_hash));
    }
    const ai::Guides guides =
        match ? ai::make_guides(*stage->venue.track, match->settings, ai::user_line_cache())
              : ai::Guides();
    return [=, this] {
      stage_ = stage;
      race_ = std::make_shared<ActiveRace>(stage, match.value(), guides, cockpit());
      last_race_id_ = match->race_id;
      show(Screen::race);
    };
  });
}

void Game::await_results() {
  errands_.start([this, server = identity_.gateway(),
                  id = race_->race_id()](const std::stop_token& stop) -> Errands::Sequel {
    return [this, results = server.await_results(id, stop)] { results_ = results; };
  });
}

void Game::open_rooms() {
  last_action_ = [this] { open_rooms(); };
  attempt([&] {
    leave_race();
    show(Screen::loading);
    errands_.start([work = identity_.sign_in([this](const session::Credentials& credentials) {
      lounge_ = std::make_unique<Lounge>(identity_.gateway(), credentials);
      show(Screen::rooms);
    })](const auto&) { return work(); });
  });
}

void Game::follow_lounge() {
  if (!lounge_) {
    return;
  }
  std::optional<session::Match> match;
  try {
    match = lounge_->follow();
  } catch (const Error&) {
    lounge_.reset();
    throw;
  }
  if (screen_ == Screen::rooms || screen_ == Screen::group) {
    show(in_group() ? Screen::group : Screen::rooms);
  }
  const bool still_driving =
      race_ && screen_ != Screen::results && !race_->view().own().standing.out();
  if (still_driving && lounge_->queued()) {
    lounge_->call_off();  // A party does not go on without one who is still in its last race.
  } else if (match && !still_driving && match->race_id != last_race_id_) {
    last_action_ = [this] { open_menu(); };
    leave_race();
    lounge_->form.reset();
    show(Screen::loading);
    enter_race([match](const auto&...) { return match; }, {});
  }
}

void Game::open_account() {
  attempt([&] {
    account_ = std::make_unique<AccountDesk>(identity_);
    show(Screen::account);
  });
}

void Game::show_leaderboard() {
  attempt([&] {
    const bool drove = race_ && !race_->spectating();
    const std::string car =
        drove ? race_->settings().cars[race_->settings().entrants[race_->view().seat].car].name
              : std::string(sim::default_car);
    leave_race();
    board_ = std::make_unique<BoardDesk>(identity_.gateway(), chosen_track().name, car,
                                         identity_.name());
    show(Screen::leaderboard);
  });
}

}  // namespace hairpin::app
