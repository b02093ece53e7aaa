#include "services/matchmaking/running_races.hpp"

#include "services/common/logging.hpp"
#include "services/matchmaking/failover.hpp"

namespace hairpin::matchmaking {
namespace {

using services::Reason;
using services::Refusal;
using Instance = services::RpcClient<v1::RaceInstance>;

constexpr std::chrono::seconds instance_deadline{2};

Refusal moving_refusal() {
  return {Reason::unavailable, "The race is moving to another server. Try again in a moment."};
}

bool attends(const v1::RunningRace& race, const std::string& player_id) {
  return std::ranges::count(race.attendee_ids(), player_id) > 0;
}

std::vector<v1::RunningRace> races_on(const std::vector<v1::InstanceStatus>& instances) {
  std::vector<v1::RunningRace> races;
  for (const v1::InstanceStatus& instance : instances) {
    races.insert(races.end(), instance.running().begin(), instance.running().end());
  }
  return races;
}

/// The seats that the party's players hold in running races. Throws Refusal if a player other than
/// the asker is still racing or may reconnect, since only that player may give their race up.
std::vector<HeldSeat> seats_to_give_up(const v1::EnqueueRequest& party, const std::string& asker_id,
                                       const std::vector<v1::RunningRace>& races) {
  std::vector<v1::Player> players(party.party().begin(), party.party().end());
  players.push_back(party.player());
  std::vector<HeldSeat> seats;
  for (const v1::RunningRace& race : races) {
    for (const v1::Player& player : players) {
      if (player.id() != asker_id && std::ranges::count(race.expected_ids(), player.id()) > 0) {
        throw Refusal(Reason::conflict, "{} is still in a race.", player.name());
      }
      if (attends(race, player.id())) {
        seats.push_back({player.id(), race.id()});
      }
    }
  }
  return seats;
}

/// The ids of the races that will have no players once these seats are given up.
std::vector<std::string> races_emptied_by(const std::vector<HeldSeat>& seats,
                                          const std::vector<v1::RunningRace>& races) {
  const auto leaves = [&](const v1::Player& player) {
    return std::ranges::count(seats, player.id(), &HeldSeat::player_id) > 0;
  };
  std::vector<std::string> ids;
  for (const v1::RunningRace& race : races) {
    if (std::ranges::count(seats, race.id(), &HeldSeat::race_id) > 0 &&
        std::ranges::all_of(race.players(), leaves)) {
      ids.push_back(race.id());
    }
  }
  return ids;
}

}  // namespace

std::vector<v1::RunningRace> RunningRaces::all() const {
  return races_on(live_instances(redis_));
}

v1::ListRacesResponse RunningRaces::list(const v1::ListRacesRequest& request) const {
  constexpr std::size_t most_listed = 200;
  std::vector<v1::RunningRace> races = all();
  if (!request.all()) {
    const auto is_known = [&](const v1::RunningRace& race) {
      return std::ranges::count(request.known(), race.id()) > 0 ||
             (!race.room().empty() && std::ranges::count(request.known(), race.room()) > 0);
    };
    std::erase_if(races, [&](const v1::RunningRace& race) {
      return race.is_private() && !attends(race, request.player_id()) && !is_known(race);
    });
    std::stable_partition(races.begin(), races.end(), is_known);
    std::stable_partition(races.begin(), races.end(), [&](const v1::RunningRace& race) {
      return std::ranges::count(race.players(), request.player_id(), &v1::Player::id) > 0;
    });
    races.resize(std::min(races.size(), most_listed));
  }
  v1::ListRacesResponse response;
  response.mutable_races()->Assign(races.begin(), races.end());
  return response;
}

v1::JoinRaceResponse RunningRaces::join(const v1::JoinRaceRequest& request) const {
  const RaceLocation race = locate_race(redis_, request.race_id());
  v1::JoinRaceResponse response;
  response.set_moving(race.address.empty());
  if (!response.moving() && (!request.has_after_epoch() || race.epoch > request.after_epoch())) {
    response = Instance("The race instance", race.address, cluster_secret_)
                   .call(&v1::RaceInstance::Stub::JoinRace, request, instance_deadline);
    response.mutable_seat()->set_epoch(race.epoch);
  }
  return response;
}

template <class Method, class Request>
void RunningRaces::forward(Method method, const Request& request) const {
  const std::string& race_id = request.race_id();
  const std::string address = locate_race(redis_, race_id).address;
  if (address.empty()) {
    throw moving_refusal();
  }
  const auto listed = [&]() -> std::optional<v1::RunningRace> {
    v1::InstanceStatus status;
    status.ParseFromString(redis_.command({"GET", services::instance_key_prefix + address}).text);
    const auto found = std::ranges::find(status.running(), race_id, &v1::RunningRace::id);
    return found == status.running().end() ? std::nullopt : std::optional(*found);
  };
  const std::optional<v1::RunningRace> before = listed();
  Instance("The race instance", address, cluster_secret_).call(method, request, instance_deadline);
  if (before && !listed()) {
    tickets_.release_share(*before);
  }
}

void RunningRaces::enter(const v1::EnterSessionRequest& request) const {
  forward(&v1::RaceInstance::Stub::EnterSession, request);
  give_up_seats(request.player().id(), request.race_id(), live_instances(redis_));
}

void RunningRaces::leave(const v1::LeaveRaceRequest& request) const {
  if (!request.race_id().empty()) {
    return forward(&v1::RaceInstance::Stub::LeaveRace, request);
  }
  for (const v1::CreateRaceRequest& race : races_between_instances(redis_)) {
    if (std::ranges::count(race.players(), request.player_id(), &v1::Player::id) > 0) {
      throw moving_refusal();
    }
  }
  for (const v1::RunningRace& race : all()) {
    if (!attends(race, request.player_id())) {
      continue;
    }
    v1::LeaveRaceRequest one = request;
    one.set_race_id(race.id());
    try {
      forward(&v1::RaceInstance::Stub::LeaveRace, one);
    } catch (const Refusal& refusal) {
      if (refusal.reason() != Reason::not_found) {
        throw;
      }
    }
  }
}

void RunningRaces::end(const v1::EndRaceRequest& request) const {
  forward(&v1::RaceInstance::Stub::EndRace, request);
}

/// Takes a player out of a race. A failure does not keep them from their next race: the old one
/// ends by itself when nobody drives.
void RunningRaces::give_up(const HeldSeat& seat) const {
  v1::LeaveRaceRequest ask;
  ask.set_race_id(seat.race_id);
  ask.set_player_id(seat.player_id);
  try {
    forward(&v1::RaceInstance::Stub::LeaveRace, ask);
  } catch (const Refusal& refusal) {
    if (refusal.reason() == Reason::unavailable) {
      services::log_race(seat.race_id)
          .warn("Player {} could not be taken out: {}", seat.player_id, refusal.what());
    }
  }
}

void RunningRaces::give_up_seats(const std::string& player_id, const std::string& kept_race_id,
                                 const std::vector<v1::InstanceStatus>& instances) const {
  for (const v1::RunningRace& race : races_on(instances)) {
    if (race.id() != kept_race_id &&
        std::ranges::count(race.players(), player_id, &v1::Player::id) > 0) {
      give_up({player_id, race.id()});
    }
  }
}

void RunningRaces::prepare_weekend(const v1::EnqueueRequest& party) const {
  const std::vector<v1::InstanceStatus> instances = live_instances(redis_);
  const std::vector<v1::RunningRace> known = races_on(instances);
  const std::vector<HeldSeat> seats = seats_to_give_up(party, party.asker_id(), known);
  tickets_.check_share(party, share_of_region(party.format(), instances),
                       races_emptied_by(seats, known));
  std::ranges::for_each(seats, [&](const HeldSeat& seat) { give_up(seat); });
}

v1::EnqueueResponse RunningRaces::enqueue_afresh(const v1::EnqueueRequest& party,
                                                 double rating) const {
  const std::string& asker_id = party.asker_id().empty() ? party.player().id() : party.asker_id();
  // Read the instances before the ticket. An instance lists a race before it gives out any seat, so
  // a race that is being created for this very request is either missing from this list or known to
  // be a repeat.
  const std::vector<v1::InstanceStatus> instances = live_instances(redis_);
  const RepeatedRace repeated = tickets_.repeated_race(party);
  // Read the instances again: the ticket may have been seated since the first read, and its race
  // would then look like one that the player has left.
  const bool has_left = repeated.seated && std::ranges::none_of(all(), [&](const auto& race) {
                          return race.id() == repeated.id && attends(race, asker_id);
                        });
  const double share = share_of_region(party.format(), instances);
  const std::vector<v1::RunningRace> known = races_on(instances);
  if (repeated.id.empty() || has_left) {
    const std::vector<HeldSeat> seats = seats_to_give_up(party, asker_id, known);
    if (!seats.empty()) {
      // Nobody loses their race for a ticket that is then refused.
      tickets_.check_share(party, share, races_emptied_by(seats, known));
    }
    std::ranges::for_each(seats, [&](const HeldSeat& seat) { give_up(seat); });
  }
  const Enqueued enqueued = tickets_.enqueue(party, rating, share, has_left ? repeated.id : "");
  // The old tickets reveal any race that was created after the instances were read.
  for (const HeldSeat& seat : enqueued.earlier_seats) {
    if (std::ranges::count(known, seat.race_id, &v1::RunningRace::id) == 0) {
      give_up(seat);
    }
  }
  return enqueued.response;
}

}  // namespace hairpin::matchmaking
