#include "services/race_instance/race_instance_service.hpp"

#include <nlohmann/json.hpp>
#include <spdlog/spdlog.h>

#include "core/base/digest.hpp"
#include "services/race_instance/orders.hpp"

namespace hairpin::race_instance {
namespace {

using services::Reason;
using services::Refusal;

/// Of the simulation thread's time. The rest is for packets, and for races that get busier.
constexpr double highest_load = 0.6;

}  // namespace

RaceInstanceService::RaceInstanceService(services::RpcGuard guard, InstanceSettings settings,
                                         TrackCache& tracks, SimulationThread& simulation,
                                         Reporter& reporter)
    : guard_(std::move(guard)),
      settings_(std::move(settings)),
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
  status.set_region(settings_.region);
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
  RaceOrder order{request.race_id(), tracks_.track(request.format().track_hash()), {}, {}, {}};
  order.settings = settings_of(request, *order.track,
                               from_bytes<std::uint32_t>(secure_random(sizeof(std::uint32_t))));
  order.guides = tracks_.guides(order.settings);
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
