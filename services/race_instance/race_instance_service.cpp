#include "services/race_instance/race_instance_service.hpp"

#include <nlohmann/json.hpp>

#include "core/base/digest.hpp"
#include "services/common/logging.hpp"
#include "services/common/race_load.hpp"
#include "services/race_instance/finished_race.hpp"
#include "services/race_instance/requested_settings.hpp"

namespace hairpin::race_instance {
namespace {

using services::Reason;
using services::Refusal;

using services::highest_load;

RaceSpec spec_for(const v1::CreateRaceRequest& request, TrackCache::Prepared prepared) {
  std::vector<std::string> player_ids(prepared.settings.entrants.size());
  for (int player = 0; player < request.players_size(); ++player) {
    player_ids[prepared.settings.racer_of(entrant_id_of(request, player))] =
        request.players(player).id();
  }
  RaceSpec spec{request.race_id(), std::move(prepared.track), std::move(prepared.settings),
                std::move(prepared.guides), std::move(player_ids)};
  spec.wait_seconds = request.field().wait_seconds();
  return spec;
}

v1::StoredRace stored_race(const v1::CreateRaceRequest& request, const race::Settings& settings) {
  v1::StoredRace stored;
  *stored.mutable_request() = request;
  stored.set_settings_json(dump_json(race::settings_to_json(settings)));
  stored.set_physics_version(physics::version);
  return stored;
}

v1::RunningRace description_of(const v1::CreateRaceRequest& request, const race::Session& session) {
  const v1::RaceFormat& format = request.format();
  v1::RunningRace race;
  race.set_id(request.race_id());
  race.set_track(format.track());
  race.set_mode(format.mode());
  race.set_laps(format.laps());
  race.set_session(std::string(name_of(session.kind)));
  race.set_seconds(session.seconds);
  race.set_grid(format.grid());
  race.set_region(format.region());
  race.set_room(format.room());
  race.set_is_private(format.is_private());
  *race.mutable_addresses() = request.addresses();
  return race;
}

void add_listing(const RaceListing& listing, v1::RunningRace& race) {
  race.set_age_s(listing.age_seconds);
  race.mutable_attendee_ids()->Assign(listing.attendees.begin(), listing.attendees.end());
  for (const RaceListing::Player& each : listing.players) {
    v1::Player& player = *race.add_players();
    player.set_id(each.id);
    player.set_name(each.name);
    if (each.connected) {
      race.add_connected_ids(each.id);
    }
    if (each.expected) {
      race.add_expected_ids(each.id);
    }
  }
}

}  // namespace

void RaceInstanceService::open(const Address& public_address) {
  if (!opened_) {
    public_address_ = public_address;
    opened_ = true;
  }
}

v1::CreateRaceResponse RaceInstanceService::serve(const v1::CreateRaceRequest& request) {
  v1::CreateRaceResponse response;
  auto prepared = tracks_.prepare(
      request.format().track_hash(), {request.addresses().begin(), request.addresses().end()},
      [request, seed = from_bytes<std::uint32_t>(secure_random(sizeof(std::uint32_t)))](
          const track::Track& track) { return settings_of(request, track, seed); });
  if (!prepared) {
    response.set_loading(true);
    return response;
  }
  const RaceSpec spec = spec_for(request, std::move(*prepared));
  const std::vector<wire::Invitation> invitations = host(request, spec, 0);
  services::log_race(spec.id).info("The race is on {}.", request.format().track());

  for (int i = 0; i < request.players_size(); ++i) {
    const int racer = spec.settings.racer_of(entrant_id_of(request, i));
    v1::Seat& seat = *response.add_seats();
    seat = seat_for(spec.id, invitations[racer], spec.settings);
    seat.set_seat(racer);
  }
  return response;
}

v1::ResumeRaceResponse RaceInstanceService::serve(const v1::ResumeRaceRequest& request) {
  const v1::StoredRace& stored = request.race();
  if (stored.physics_version() != physics::version) {
    throw Refusal(Reason::invalid, "The race has physics version {}, and this instance has {}.",
                  stored.physics_version(), physics::version);
  }
  const race::Settings settings = race::settings_from_json(
      JsonView(parse_json(stored.settings_json(), "The settings"), "The settings"));
  auto prepared = tracks_.prepare(settings.track_hash, {}, [settings](const track::Track&) {
    return race::Settings(settings);
  });
  if (!prepared) {
    v1::ResumeRaceResponse response;
    response.set_loading(true);
    return response;
  }
  RaceSpec spec = spec_for(stored.request(), std::move(*prepared));
  spec.resumed = {from_bytes<Checkpoint>(request.checkpoint()), request.recording()};
  host(stored.request(), spec, request.epoch());
  services::log_race(spec.id).info("The race goes on here.");
  return {};
}

v1::JoinRaceResponse RaceInstanceService::serve(const v1::JoinRaceRequest& request) {
  Admission admission;
  simulation_.call([&](RaceHost& host) {
    if (request.only_idle_seat() && !host.has_idle_seat(request.race_id(), request.player_id())) {
      throw Refusal(Reason::conflict, "The player has no seat that is waiting for them.");
    }
    admission = host.admit(request.race_id(), request.player_id());
  });
  v1::JoinRaceResponse response;
  v1::Seat& seat = *response.mutable_seat();
  seat = seat_for(request.race_id(), admission.invitation, admission.settings);
  seat.set_seat(admission.seat.value_or(0));
  seat.set_spectator(!admission.seat);
  return response;
}

v1::EnterSessionResponse RaceInstanceService::serve(const v1::EnterSessionRequest& request) {
  simulation_.call([&](RaceHost& host) {
    const v1::Player& player = request.player();
    host.enter(request.race_id(), player.id(), request.entrant(), player.name());
    Roster& roster = *rosters_.at(request.race_id());
    if (std::ranges::count(roster.settings.grid, request.entrant()) == 0) {
      roster.settings.take_vacant_seat(request.entrant(), player.name());
      *roster.request.add_players() = player;
      roster.request.mutable_field()->add_player_entrants(request.entrant());
      checkpoints_.update(stored_race(roster.request, roster.settings));
    }
  });
  sync_if_possible();
  return {};
}

v1::LeaveRaceResponse RaceInstanceService::serve(const v1::LeaveRaceRequest& request) {
  simulation_.call([&](RaceHost& host) {
    host.remove_player(request.race_id(), request.player_id(),
                       request.banned() ? Departure::banned : Departure::left);
  });
  sync_if_possible();
  return {};
}

v1::EndRaceResponse RaceInstanceService::serve(const v1::EndRaceRequest& request) {
  simulation_.call([&](RaceHost& host) {
    request.discard() ? host.discard_race(request.race_id()) : host.end_race(request.race_id());
  });
  services::log_race(request.race_id()).info("The race has been ended early.");
  sync_if_possible();
  return {};
}

std::vector<wire::Invitation> RaceInstanceService::host(const v1::CreateRaceRequest& request,
                                                        const RaceSpec& spec, std::int64_t epoch) {
  if (services::RpcGuard::caller_has_gone()) {
    throw Refusal(Reason::unavailable, "Nobody is waiting for the race any more.");
  }
  const v1::StoredRace stored = stored_race(request, spec.settings);
  const auto roster = std::make_shared<Roster>(Roster{request, spec.settings});
  const auto on_report = [&checkpoints = checkpoints_, roster, epoch](RaceReport report) {
    services::log_race(roster->request.race_id()).info("The race is over.");
    v1::FinishedRace finished = finished_race(roster->request, roster->settings, std::move(report));
    std::string outcome = roster->request.has_field()
                              ? outcome_of(finished.race(), roster->settings).SerializeAsString()
                              : "";
    checkpoints.finish(epoch, std::move(finished), std::move(outcome));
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
    invitations = host.add_race(spec, on_report);
    rosters_[spec.id] = roster;
    checkpoints_.add(stored, epoch, spec.resumed ? spec.resumed->recording.size() : 0,
                     host.recorder_of(spec.id));
  });
  // Store the race before answering, so that it can outlive this process as soon as anyone knows of
  // it.
  sync_if_possible();
  return invitations;
}

void RaceInstanceService::sync() {
  const std::lock_guard turn(syncing_);
  v1::InstanceStatus present = status();
  checkpoints_.sync();
  publish_(std::move(present));
}

void RaceInstanceService::sync_if_possible() {
  try {
    sync();
  } catch (const Refusal&) {
    // Races run without Redis, and are stored when it is back.
  }
}

v1::InstanceStatus RaceInstanceService::status() {
  v1::InstanceStatus status;
  simulation_.call([&](const RaceHost& host) {
    std::erase_if(rosters_,
                  [&](const auto& each) { return host.find_race(each.first) == nullptr; });
    for (const RaceListing& listing : host.list_races()) {
      const Roster& roster = *rosters_.at(listing.id);
      add_listing(listing,
                  *status.add_running() = description_of(roster.request, roster.settings.session));
    }
  });
  status.set_races(status.running_size());
  status.set_capacity(takes_races() ? capacity_ : 0);
  status.set_load(simulation_.load() / highest_load);
  return status;
}

v1::Seat RaceInstanceService::seat_for(const std::string& race_id,
                                       const wire::Invitation& invitation,
                                       const race::Settings& settings) const {
  v1::Seat seat;
  seat.set_race_id(race_id);
  seat.set_host(public_address_.host);
  seat.set_port(public_address_.port);
  seat.set_token(invitation.token);
  seat.set_secret(invitation.secret);
  seat.set_settings_json(dump_json(race::settings_to_json(settings)));
  seat.set_fast_clock(simulation_.has_fast_clock());
  seat.set_protocol_version(wire::protocol_version);
  seat.set_physics_version(physics::version);
  return seat;
}

}  // namespace hairpin::race_instance
