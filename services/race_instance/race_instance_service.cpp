#include "services/race_instance/race_instance_service.hpp"

#include <nlohmann/json.hpp>
#include <spdlog/spdlog.h>

#include "core/base/digest.hpp"
#include "services/common/clock.hpp"
#include "services/common/race_records.hpp"

namespace hairpin::race_instance {
namespace {

using services::Reason;
using services::Refusal;

/// Of the simulation thread's time. The rest is for packets, and for races that get busier.
constexpr double highest_load = 0.6;

/// Players start behind the AI, in the order that they joined.
int seat_of(int player, const v1::CreateRaceRequest& request) {
  return request.format().grid() - request.players_size() + player;
}

v1::FinishedRace finished_race(const v1::CreateRaceRequest& request,
                               const rules::RaceSettings& settings, RaceReport report) {
  v1::FinishedRace finished;
  finished.set_recording(std::move(report.recording));
  v1::RaceRecord& race = *finished.mutable_race();
  race.set_id(request.race_id());
  race.set_track(settings.track_name);
  race.set_track_hash(settings.track_hash);
  race.set_event(settings.event);
  race.set_mode(settings.mode);
  race.set_laps(settings.laps);
  race.set_physics_version(sim::physics_version);
  race.set_finished_at_ms(services::unix_milliseconds());
  for (const rules::Result& result : report.results) {
    *race.add_results() = services::to_message(result);
    race.add_player_ids();
  }
  for (int i = 0; i < request.players_size(); ++i) {
    const v1::Player& player = request.players(i);
    const int seat = seat_of(i, request);
    race.set_player_ids(seat, player.id());
    if (const rules::Standing& standing = report.standings[seat]; standing.ranked_lap_ms > 0) {
      v1::RankedLap& lap = *finished.add_laps();
      lap.set_player_id(player.id());
      lap.set_name(player.name());
      lap.set_bot(player.bot());
      lap.set_car(settings.cars[settings.entrants[seat].car].name);
      lap.set_time_ms(standing.ranked_lap_ms);
      lap.set_assists(standing.ranked_lap_used_aids);
    }
  }
  return finished;
}

}  // namespace

RaceInstanceService::RaceInstanceService(services::RpcGuard guard, InstanceSettings settings,
                                         TrackCache& tracks, SimulationThread& simulation,
                                         Reporter& reporter)
    : guard_(std::move(guard)),
      settings_(std::move(settings)),
      car_(sim::read_car_file(std::string(sim::default_car))),
      tracks_(tracks),
      simulation_(simulation),
      reporter_(reporter) {}

grpc::Status RaceInstanceService::CreateRace(grpc::ServerContext* context,
                                             const v1::CreateRaceRequest* request,
                                             v1::CreateRaceResponse* response) {
  return guard_(context, [&] { *response = create(*request, *context); });
}

grpc::Status RaceInstanceService::JoinRace(grpc::ServerContext* context,
                                           const v1::JoinRaceRequest* request,
                                           v1::JoinRaceResponse* response) {
  return guard_(context, [&] {
    Admission admission;
    simulation_.call(
        [&](RaceHost& host) { admission = host.admit(request->race_id(), request->player_id()); });
    v1::Seat& seat = *response->mutable_seat();
    seat = seat_for(request->race_id(), admission.invitation, admission.settings);
    seat.set_seat(admission.seat.value_or(0));
    seat.set_spectator(!admission.seat);
  });
}

v1::InstanceStatus RaceInstanceService::status() {
  std::vector<RaceListing> listings;
  simulation_.call([&](const RaceHost& host) { listings = host.list_races(); });
  v1::InstanceStatus status;
  status.set_races(static_cast<int>(listings.size()));
  status.set_capacity(settings_.capacity);
  status.set_load(simulation_.load() / highest_load);
  for (const RaceListing& listing : listings) {
    v1::RunningRace& race = *status.add_running();
    race.set_id(listing.id);
    race.set_track(listing.track);
    race.set_mode(listing.mode);
    race.set_laps(listing.laps);
    for (const auto& [id, name] : listing.players) {
      v1::Player& player = *race.add_players();
      player.set_id(id);
      player.set_name(name);
    }
  }
  return status;
}

v1::Seat RaceInstanceService::seat_for(const std::string& race_id,
                                       const wire::Invitation& invitation,
                                       const rules::RaceSettings& settings) const {
  v1::Seat seat;
  seat.set_race_id(race_id);
  seat.set_host(settings_.public_host);
  seat.set_port(settings_.public_port == 0 ? simulation_.port() : settings_.public_port);
  seat.set_token(invitation.token);
  seat.set_secret(invitation.secret);
  seat.set_settings_json(dump_json(rules::settings_to_json(settings)));
  seat.set_protocol_version(wire::protocol_version);
  seat.set_physics_version(sim::physics_version);
  return seat;
}

RaceOrder RaceInstanceService::prepare(const v1::CreateRaceRequest& request) {
  const v1::RaceFormat& format = request.format();
  if (request.players_size() > format.grid()) {
    throw Refusal(Reason::invalid, "{} players do not fit a grid of {}.", request.players_size(),
                  format.grid());
  }
  RaceOrder order{request.race_id(), tracks_.track(format.track_hash()), {}, {}, {}};
  rules::RaceSettings& settings = order.settings;
  services::from_caller([&] {
    settings = rules::settings_for(*order.track, format.track(), format.laps(), {}, format.mode());
    settings.seed = from_bytes<std::uint32_t>(secure_random(sizeof settings.seed));
    settings.ranked = true;
    settings.cars = {car_};
    for (const v1::Player& player : request.players()) {
      settings.entrants.push_back({player.name()});
    }
    ai::fill_grid(settings, format.grid());
    rules::check_settings(settings, *order.track);
  });
  order.guides = tracks_.guides(settings);
  order.player_ids.resize(seat_of(0, request));
  for (const v1::Player& player : request.players()) {
    order.player_ids.push_back(player.id());
  }
  return order;
}

v1::CreateRaceResponse RaceInstanceService::create(const v1::CreateRaceRequest& request,
                                                   const grpc::ServerContext& context) {
  const RaceOrder order = prepare(request);
  if (context.IsCancelled()) {
    throw Refusal(Reason::unavailable, "The track took too long to load; it is ready now.");
  }
  const auto on_report = [&reporter = reporter_, request,
                          settings = order.settings](RaceReport report) {
    spdlog::info("Race {} is over.", request.race_id());
    reporter.add(finished_race(request, settings, std::move(report)));
  };
  std::vector<wire::Invitation> invitations;
  simulation_.call([&](RaceHost& host) {
    if (host.races_running() >= settings_.capacity) {
      throw Refusal(Reason::full, "The instance is at its limit of {} races.", settings_.capacity);
    }
    if (host.races_running() > 0 && simulation_.load() >= highest_load) {
      throw Refusal(Reason::full, "The instance is at its limit of {:.0f}% of a core.",
                    100 * highest_load);
    }
    invitations = host.add_race(order, on_report);
  });
  spdlog::info("Race {} is on {}.", request.race_id(), request.format().track());

  v1::CreateRaceResponse response;
  for (int i = 0; i < request.players_size(); ++i) {
    v1::Seat& seat = *response.add_seats();
    seat = seat_for(request.race_id(), invitations[seat_of(i, request)], order.settings);
    seat.set_seat(seat_of(i, request));
  }
  return response;
}

}  // namespace hairpin::race_instance
