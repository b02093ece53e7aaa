#include "tests/services/race_instance/simulated_race.hpp"

#include "core/maths/statistics.hpp"

namespace hairpin::test {

SimulatedRace::Player::Player(const race_instance::RaceSpec& spec, const api::Match& match,
                              netcode::NetworkFaults faults, int port, const double& now)
    : peer{{}, static_cast<std::uint16_t>(port)},
      up(faults, 2000 * spec.settings.seed + port),
      down(faults, 2000 * spec.settings.seed + port + 1000),
      client(spec.track, match,
             [this, &now](ByteView packet) { up.send(sent.emplace_back(packet), now); }),
      driver(client.race(), spec.guides),
      pilot([this](const race::Race& race, int seat) { return driver.drive(race, seat); }) {}

double SimulatedRace::Player::down_rate() const {
  const netcode::LinkFigures& link = client.figures();
  return static_cast<double>(link.bytes_received) /
         (link.last_snapshot_at - link.first_snapshot_at);
}

SimulatedRace::SimulatedRace(race_instance::RaceSpec spec)
    : host([this](const race_instance::Peer& to, ByteView packet) { deliver(to, packet); },
           compressor),
      spec_(std::move(spec)) {
  invitations =
      host.add_race(spec_, [this](race_instance::RaceReport ended) { report = std::move(ended); });
}

SimulatedRace::Player& SimulatedRace::add(const api::Match& match, netcode::NetworkFaults faults) {
  return players_.emplace_back(spec_, match, faults, static_cast<int>(players_.size()) + 1, now_);
}

SimulatedRace::Player& SimulatedRace::join(int seat, netcode::NetworkFaults faults) {
  return add({spec_.id, {}, seat, invitations[seat], spec_.settings}, faults);
}

SimulatedRace::Player& SimulatedRace::admit(const std::string& player_id,
                                            netcode::NetworkFaults faults) {
  const race_instance::Admission way_in = host.admit(spec_.id, player_id);
  return add(
      {spec_.id, {}, way_in.seat.value_or(0), way_in.invitation, way_in.settings, !way_in.seat},
      faults);
}

void SimulatedRace::deliver(const race_instance::Peer& to, ByteView packet) {
  in_host(false);
  const auto player = std::ranges::find(players_, to, &Player::peer);
  player == players_.end() ? void(++replies_to_strangers) : player->down.send(packet, now_);
  in_host(true);
}

void SimulatedRace::run_player(Player& player) {
  Bytes packet;
  if (player.running) {
    while (player.down.receive(packet, now_)) {
      player.client.receive(packet, now_ * player.clock_rate);
    }
    player.client.update(now_ * player.clock_rate, player.pilot);
  }
  while (player.up.receive(packet, now_)) {
    in_host(true);
    host.receive(player.peer, packet);
    in_host(false);
  }
}

void SimulatedRace::run(double seconds) {
  constexpr int steps_per_tick = 4;
  for (const double end = now_ + seconds; now_ < end;
       now_ += 1.0 / physics::ticks_per_second / steps_per_tick) {
    std::ranges::for_each(players_, [this](Player& player) { run_player(player); });
    if (fast_clock) {
      host.hurry();
    }
    if (++steps_ % steps_per_tick == 0) {
      in_host(true);
      host.tick();
      in_host(false);
      compressor.work();
    }
  }
}

void SimulatedRace::run_to_the_flag() {
  while (!report) {
    run(0.25);
  }
  run(1);
}

LinkTrial race_sixteen(const TrackPointer& track, int laps, netcode::NetworkFaults faults,
                       std::uint32_t seed) {
  constexpr int cars = 16;
  race_instance::RaceSpec spec = race_spec(track, cars, 0, laps);
  spec.settings.seed = seed;
  SimulatedRace race(spec);
  std::array<const SimulatedRace::Player*, cars> players{};
  for (int seat = 0; seat < cars; ++seat) {
    players[seat] = &race.join(seat, faults);
  }
  race.run_to_the_flag();

  LinkTrial trial;
  std::vector<float> corrections;
  for (const race::Result& result : race.report->results) {
    const SimulatedRace::Player& player = *players[result.racer];
    // One that the server's AI brought home does not count.
    trial.finished +=
        result.finished && race.report->standings[result.racer].ranked_lap_ms() > 0 ? 1 : 0;
    trial.contacts += result.contacts;
    trial.mean_lap_seconds += result.total_ms / 1000.0 / laps / cars;
    trial.down_rate = std::max(trial.down_rate, player.down_rate());
    std::ranges::copy(player.client.figures().corrections, std::back_inserter(corrections));
  }
  trial.correction_p99 = percentile(corrections, 0.99);
  return trial;
}

}  // namespace hairpin::test
