#include "services/race_instance/race_instance_service.hpp"

#include <nlohmann/json.hpp>

#include "core/base/digest.hpp"
#include "services/common/logging.hpp"
#include "services/race_instance/finished_race.hpp"
#include "services/race_instance/orders.hpp"

namespace hairpin::race_instance {
namespace {

using services::Reason;
using services::Refusal;

/// Of the simulation thread's time. The rest is for packets, and for races that get busier.
constexpr double highest_load = 0.6;

}  // namespace

void RaceInstanceService::open(const Address& public_address) {
  if (!opened_) {
    public_address_ = public_address;
    opened_ = true;
  }
}

v1::CreateRaceResponse RaceInstanceService::serve(const v1::CreateRaceRequest& request) {
  RaceOrder order{request.race_id(), tracks_.track(request.format().track_hash()), {}, {}, {}};
  order.settings = settings_of(request, *order.track,
                               from_bytes<std::uint32_t>(secure_random(sizeof(std::uint32_t))));
  const std::vector<wire::Invitation> invitations = host(request, order, 0);
  services::log_race(order.id).info("The race is on {}.", request.format().track());

  v1::CreateRaceResponse response;
  for (int i = 0; i < request.players_size(); ++i) {
    v1::Seat& seat = *response.add_seats();
    seat = seat_for(order.id, invitations[seat_of(i, request)], order.settings);
    seat.set_seat(seat_of(i, request));
  }
  return response;
}

v1::ResumeRaceResponse RaceInstanceService::serve(const v1::ResumeRaceRequest& request) {
  const v1::StoredRace& stored = request.race();
  if (stored.physics_version() != sim::physics_version) {
    throw Refusal(Reason::invalid, "The race has physics version {}, and this instance has {}.",
                  stored.physics_version(), sim::physics_version);
  }
  RaceOrder order{stored.request().race_id(),
                  tracks_.track(stored.request().format().track_hash()),
                  {},
                  {},
                  {}};
  order.settings = rules::settings_from_json(
      JsonView(parse_json(stored.settings_json(), "The settings"), "The settings"));
  order.resumed = {from_bytes<Checkpoint>(request.checkpoint()), request.recording()};
  host(stored.request(), order, request.epoch());
  services::log_race(order.id).info("The race goes on here.");
  return {};
}

v1::JoinRaceResponse RaceInstanceService::serve(const v1::JoinRaceRequest& request) {
  Admission admission;
  simulation_.call(
      [&](RaceHost& host) { admission = host.admit(request.race_id(), request.player_id()); });
  v1::JoinRaceResponse response;
  v1::Seat& seat = *response.mutable_seat();
  seat = seat_for(request.race_id(), admission.invitation, admission.settings);
  seat.set_seat(admission.seat.value_or(0));
  seat.set_spectator(!admission.seat);
  return response;
}

/// Completes the order, and runs it.
std::vector<wire::Invitation> RaceInstanceService::host(const v1::CreateRaceRequest& request,
                                                        RaceOrder order, std::int64_t epoch) {
  order.guides = tracks_.guides(order.settings);
  order.player_ids.resize(seat_of(0, request));
  for (const v1::Player& player : request.players()) {
    order.player_ids.push_back(player.id());
  }
  if (services::RpcGuard::caller_has_gone()) {
    throw Refusal(Reason::unavailable, "The track took too long to load; it is ready now.");
  }
  v1::StoredRace stored;
  *stored.mutable_request() = request;
  stored.set_settings_json(dump_json(rules::settings_to_json(order.settings)));
  stored.set_physics_version(sim::physics_version);
  const auto on_report = [&keeper = keeper_, request, epoch,
                          settings = order.settings](RaceReport report) {
    services::log_race(request.race_id()).info("The race is over.");
    keeper.finish(epoch, finished_race(request, settings, std::move(report)));
  };

  std::vector<wire::Invitation> invitations;
  simulation_.call([&](RaceHost& host) {
    if (!takes_races()) {
      throw Refusal(Reason::full, "The instance is starting or stopping.");
    }
    if (host.races_running() >= capacity_) {
      throw Refusal(Reason::full, "The instance is at its limit of {} races.", capacity_);
    }
    if (host.races_running() > 0 && simulation_.load() >= highest_load) {
      throw Refusal(Reason::full, "The instance is at its limit of {:.0f}% of a core.",
                    100 * highest_load);
    }
    invitations = host.add_race(order, on_report);
    keeper_.keep(stored, epoch, order.resumed ? order.resumed->recording.size() : 0,
                 host.archive_of(order.id));
  });
  try {
    keeper_.sync();  // So that the race can outlive this process from the moment that anyone knows
                     // of it.
  } catch (const Refusal&) {
    // It runs without Redis, and is stored when that is back.
  }
  return invitations;
}

v1::InstanceStatus RaceInstanceService::status() {
  std::vector<RaceListing> listings;
  simulation_.call([&](const RaceHost& host) { listings = host.list_races(); });
  v1::InstanceStatus status;
  status.set_races(static_cast<int>(listings.size()));
  status.set_capacity(takes_races() ? capacity_ : 0);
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
  seat.set_host(public_address_.host);
  seat.set_port(public_address_.port);
  seat.set_token(invitation.token);
  seat.set_secret(invitation.secret);
  seat.set_settings_json(dump_json(rules::settings_to_json(settings)));
  seat.set_protocol_version(wire::protocol_version);
  seat.set_physics_version(sim::physics_version);
  return seat;
}

}  // namespace hairpin::race_instance
