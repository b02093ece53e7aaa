#include "client/shell/current_race.hpp"

#include "client/shell/saved_replays.hpp"

namespace hairpin::shell {

bool CurrentRace::is_being_driven() const {
  return race_ && !race_->stopped() && std::ranges::any_of(race_->seats(), [](const auto& seat) {
           return !seat->view().own().standing.out();
         });
}

Presentations CurrentRace::presentations() const {
  Presentations shown;
  for (const LocalPlayer& player : players_) {
    if (player.seat) {
      shown.push_back(player.seat->presentation());
    }
  }
  return shown;
}

void CurrentRace::hold_seat(const api::Match& match) {
  seat_ = match.spectator ? std::nullopt : std::optional(match);
}

void CurrentRace::give_up_seat() {
  const std::optional<api::Match> match = std::exchange(seat_, std::nullopt);
  if (!match) {
    return;
  }
  races_left_.insert(match->race_id);
  // If this fails, the server frees the seat by itself in two minutes, or when the player next
  // queues.
  requests_.ask([match = *match] {
    api::Gateway(match.gateway).leave_race(match);
    return [] {};
  });
}

void CurrentRace::begin(std::shared_ptr<ActiveRace> race) {
  race_ = std::move(race);
  last_online_id_ = race_->is_online() ? race_->race_id() : last_online_id_;
  for (std::size_t index = 0; index < race_->seats().size(); ++index) {
    players_.at(index).seat = race_->seats()[index];
  }
}

void CurrentRace::advance(bool paused) {
  for (const LocalPlayer& player : players_) {
    if (player.seat) {
      player.seat->take_input(player.input, preferences_, paused);
    }
  }
  race_->update(preferences_, paused);
}

void CurrentRace::finish() {
  forget_seat();
  race_->stop();
  if (race_->is_online() || race_->view().seconds <= 0) {
    return;
  }
  if (const Bytes replay = race_->take_practice_replay(); !replay.empty()) {
    last_offline_replay_ = save_replay(replay, race_->race());
  }
}

void CurrentRace::leave() {
  give_up_seat();
  if (!race_) {
    return;
  }
  if (!race_->spectating() && !autopilot_ && race_->view().seconds > 0) {
    preferences_.has_raced = true;
  }
  finish();
  discard();
}

void CurrentRace::discard() {
  if (race_) {
    std::exchange(race_, nullptr)->stop();
  }
  for (LocalPlayer& player : players_) {
    player.seat.reset();
  }
}

void CurrentRace::load_mutes(const api::Gateway& server, const std::string& token) {
  requests_.ask([=, this]() -> Tasks::Continuation {
    return [this, account = server.account(token)] {
      if (race_ && account) {
        race_->muted.insert(account->muted.begin(), account->muted.end());
      }
    };
  });
}

void CurrentRace::set_muted(const api::Gateway& server, const std::string& token,
                            const std::string& name, bool muted) {
  muted ? void(race_->muted.insert(name)) : void(race_->muted.erase(name));
  requests_.ask([=] {
    server.set_muted(name, muted, token);
    return [] {};
  });
}

}  // namespace hairpin::shell
