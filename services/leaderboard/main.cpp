#include <malloc.h>

#include "core/track/track_folder.hpp"
#include "platform/folders.hpp"
#include "services/common/clock.hpp"
#include "services/common/migrations.hpp"
#include "services/common/service.hpp"
#include "services/common/worker.hpp"
#include "services/leaderboard/checks_service.hpp"
#include "services/leaderboard/leaderboard_service.hpp"
#include "services/leaderboard/league_service.hpp"
#include "services/leaderboard/medal_maker.hpp"
#include "services/leaderboard/medal_service.hpp"
#include "services/leaderboard/name_removal.hpp"
#include "services/leaderboard/replay_expiry.hpp"
#include "services/leaderboard/report_service.hpp"
#include "services/leaderboard/reports.hpp"
#include "services/leaderboard/result_reader.hpp"
#include "services/leaderboard/stewarding_service.hpp"
#include "services/leaderboard/tracks.hpp"
#include "services/leaderboard/verifier.hpp"
#include "services/leaderboard/webhook_sender.hpp"
#include "services/leaderboard/webhook_service.hpp"

namespace {

using namespace hairpin;
using namespace hairpin::leaderboard;
using namespace hairpin::services;

/// The shipped tracks, then the operator's, which win where a name is the same.
std::vector<PackedTrack> pack_tracks(const std::string& own_folder) {
  std::vector<PackedTrack> tracks;
  std::ranges::transform(track::shipped_tracks(), std::back_inserter(tracks), pack_folder);
  if (!own_folder.empty()) {
    std::ranges::move(pack_own_tracks(own_folder), std::back_inserter(tracks));
  }
  return tracks;
}

/// A worker's task that, once the server is `ready`, does `one` job after another until it finds
/// none.
auto draining(const std::atomic<bool>& ready, auto one) {
  return [&ready, one](const std::stop_token& stop) {
    while (ready && !stop.stop_requested() && one(stop)) {
    }
  };
}

}  // namespace

int main(int argc, char** argv) {
  // Otherwise each of gRPC's threads keeps the memory of the largest file that it has sent.
  ::mallopt(M_MMAP_THRESHOLD, 1 << 20);  // NOLINT(concurrency-mt-unsafe): no thread has started.
  Service service("leaderboard", "Keeps tracks, results, replays, leaderboards and ratings.",
                  leaderboard_ports);
  std::string database_url;
  int database_connections = default_database_connections;
  std::string redis_url;
  std::string tracks_folder;
  bool rank_bots = false;
  int replay_days = 30;
  service.options().require("database", database_url, "postgresql://USER:PASSWORD@HOST:PORT/NAME");
  service.options().add("database-connections", database_connections, 2, 1000,
                        "The most connections that it opens to the database");
  service.options().require("redis", redis_url, "redis://:PASSWORD@HOST:PORT");
  service.options().add("tracks", tracks_folder,
                        "A folder of tracks to offer beside the shipped ones");
  service.options().add("rank-bots", rank_bots,
                        "Put the laps of bots and autopilots on the leaderboards, and rate them");
  service.options().add(
      "replay-days", replay_days, 0, 36'500,
      "How long a replay is kept, unless it holds a time in a top hundred; 0 for ever");
  PublishSettings publishing{.caps = {}, .checker = program_folder() / "hairpin-track-check"};
  service.options().add("account-tracks", publishing.account_tracks, 0, 10'000,
                        "Tracks that one account may have published; 0 for none");
  service.options().add("account-tracks-mib", publishing.account_mebibytes, 1, 1'000'000,
                        "For all versions of one account's tracks");
  service.options().add("published-mib", publishing.server_mebibytes, 1, 100'000'000,
                        "For all that players publish");
  service.options().add("check-seconds", publishing.caps.seconds, 1, 70,
                        "Processor time for the check of one track");
  service.options().add("check-mib", publishing.caps.mebibytes, 16, 65'536,
                        "Memory for that check");

  return service.main(argc, argv, [&] {
    Database database(database_url, database_connections);
    const Schema schema;
    schema.refuse_foreign(database);
    Redis redis(redis_url);
    std::vector<PackedTrack> tracks = pack_tracks(tracks_folder);
    std::atomic<bool> tracks_stored = false;
    ResultReader results(redis, database, rank_bots);
    const Worker worker("Storing tracks and results", std::chrono::milliseconds(10), [&] {
      if (!tracks_stored) {
        schema.check(database);
        for (const PackedTrack& track : tracks) {
          store_track(database, track);
        }
        retry_checks_now(database);  // A restart may have mended what stopped them.
        tracks.clear();
        tracks_stored = true;
      }
      results.read_some();
    });

    // The backlog is counted on its own thread, since a backlog usually means that the reader is
    // stuck.
    std::atomic<std::int64_t> backlog = 0;
    const Worker counting("Counting results", std::chrono::seconds(1), [&] {
      backlog = redis.command({"XLEN", results_stream}).integer;
    });
    Verifier verifier(database, program_folder() / "hairpin-replay-check");
    const Worker verifying("Verifying replays", std::chrono::milliseconds(250),
                           draining(tracks_stored, [&](const std::stop_token& stop) {
                             return verifier.check_one(stop);
                           }));
    std::atomic<std::int64_t> checks_waiting = 0;
    std::atomic<std::int64_t> races_withheld = 0;
    std::atomic<double> longest_check_wait_s = 0;
    const Worker counting_checks("Counting checks", std::chrono::seconds(5), [&] {
      if (tracks_stored) {
        const CheckBacklog checks = check_backlog(database);
        checks_waiting = checks.races_waiting;
        races_withheld = checks.races_withheld;
        longest_check_wait_s = checks.longest_wait_s;
      }
    });
    const Worker removing_names("Taking names out of replays", std::chrono::seconds(1),
                                draining(tracks_stored, [&](const std::stop_token&) {
                                  return remove_names_from_one(database);
                                }));
    MedalMaker medal_maker(database, program_folder() / "hairpin-medal-laps");
    const Worker making_medals("Driving medal laps", std::chrono::milliseconds(250),
                               draining(tracks_stored, [&](const std::stop_token& stop) {
                                 return medal_maker.make_one(stop);
                               }));
    WebhookSender webhook_sender(database);
    const Worker posting("Posting to webhooks", std::chrono::milliseconds(250), [&] {
      if (tracks_stored) {
        webhook_sender.poll();
      }
    });
    const Worker tidying("Tidying reports and webhooks", std::chrono::minutes(1), [&] {
      if (tracks_stored) {
        forget_closed_reports(database, unix_milliseconds());
        trim_outbox(database);
      }
    });
    const Worker expiring("Expiring replays and tracks", std::chrono::minutes(10),
                          [&](const std::stop_token& stop) {
                            sweep_tracks(database);
                            if (replay_days > 0) {
                              expire_replays(database, std::chrono::days(replay_days), stop);
                            }
                          });

    const auto failed_checks = make_checks_service(RpcGuard(service.cluster_secret()), database);
    const auto leaderboard =
        make_leaderboard_service(RpcGuard(service.cluster_secret()), database, publishing);
    const auto medals = make_medal_service(RpcGuard(service.cluster_secret()), database);
    const auto stewarding = make_stewarding_service(RpcGuard(service.cluster_secret()), database);
    const auto leagues = make_league_service(RpcGuard(service.cluster_secret()), database);
    const auto reports = make_report_service(RpcGuard(service.cluster_secret()), database);
    const auto webhooks = make_webhook_service(RpcGuard(service.cluster_secret()), database);
    RpcServer server(service.listen(),
                     {failed_checks.get(), leaderboard.get(), medals.get(), leagues.get(),
                      stewarding.get(), reports.get(), webhooks.get()});
    service.serve(
        &server,
        [&] {
          schema.check(database);
          redis.check_writable();
          if (!tracks_stored) {
            throw Refusal(Reason::unavailable, "The tracks are not stored yet.");
          }
        },
        {counter("hairpin_races_stored_total", "Races committed.",
                 [&] { return results.races_stored(); }),
         gauge("hairpin_results_backlog", "Results in Redis that are not stored yet.",
               [&] { return backlog.load(); }),
         counter("hairpin_races_verified_total", "Races that passed their check.",
                 [&] { return verifier.races_verified(); }),
         counter("hairpin_verification_failures_total",
                 "Races marked mismatch or cannot_check. Their laps left the leaderboards.",
                 [&] { return verifier.races_failed(); }),
         gauge("hairpin_races_withheld",
               "Races whose laps are off the leaderboards until they can be checked.",
               [&] { return races_withheld.load(); }),
         gauge("hairpin_verification_backlog", "Races that wait for their check.",
               [&] { return checks_waiting.load(); }),
         gauge("hairpin_verification_wait_seconds", "The longest that one of them has waited.",
               [&] { return longest_check_wait_s.load(); })});
  });
}
