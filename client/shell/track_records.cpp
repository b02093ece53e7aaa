#include "client/shell/track_records.hpp"

#include "client/netcode/race_thread.hpp"

namespace hairpin::shell {
namespace {

TrackRecord fetch_record(const api::Gateway& server, api::LeaderboardQuery query,
                         const std::string& name, const std::string& token) {
  const auto first_row = [&]() -> std::optional<api::LeaderboardRow> {
    const api::LeaderboardPage page = server.leaderboard(query, token);
    return page.rows.empty() ? std::nullopt : std::optional(page.rows.front());
  };
  TrackRecord record;
  try {
    record.best = first_row();
    // With no token, the name is only typed, and may be someone else's.
    if (record.best && !token.empty()) {
      query.around = name;
      record.own = record.best->name == name ? record.best : first_row();
    }
  } catch (const api::Refused& refusal) {
    const bool has_no_time = record.best && refusal.status() == 404;
    record.failure = has_no_time ? "" : refusal.what();
  } catch (const Error& error) {
    record.failure = error.what();
  }
  return record;
}

}  // namespace

const TrackRecord* TrackRecords::want(const std::string& track, const std::string& event,
                                      const std::string& car) {
  constexpr double seconds_of_rest = 0.25;
  const Key key{track, event, car};
  if (key != wanted_) {
    // A failure is forgotten, so that coming back to the track asks again.
    std::erase_if(known_, [](const auto& each) { return !each.second.failure.empty(); });
    requests_.cancel();
    wanted_ = key;
    wanted_since_ = netcode::steady_seconds();
  }
  if (const auto found = known_.find(key); found != known_.end()) {
    return &found->second;
  }
  if (!requests_.busy() && netcode::steady_seconds() > wanted_since_ + seconds_of_rest) {
    api::LeaderboardQuery query;
    query.track = track;
    query.event = event;
    query.car = car;
    query.limit = 1;
    requests_.ask([this, key, query, server = server_.gateway(), name = identity_.name(),
                   token = identity_.kept_token()]() -> Tasks::Continuation {
      return
          [this, key, record = fetch_record(server, query, name, token)] { known_[key] = record; };
    });
  }
  return nullptr;
}

}  // namespace hairpin::shell
