#include <hairpin/v1/leaderboard.grpc.pb.h>

#include "services/common/clock.hpp"
#include "services/common/migrations.hpp"
#include "services/common/service.hpp"
#include "services/common/worker.hpp"
#include "services/lobby/audit_log.hpp"
#include "services/lobby/bans.hpp"
#include "services/lobby/chat_evidence.hpp"
#include "services/lobby/directory.hpp"
#include "services/lobby/garages.hpp"
#include "services/lobby/league_room_service.hpp"
#include "services/lobby/lobby_services.hpp"
#include "services/lobby/players.hpp"
#include "services/lobby/schedule.hpp"
#include "services/lobby/server_settings.hpp"
#include "services/lobby/social_service.hpp"
#include "services/lobby/staff_service.hpp"

int main(int argc, char** argv) {
  using namespace hairpin;
  using namespace hairpin::lobby;
  using namespace hairpin::services;
  using namespace std::chrono_literals;
  Service service("lobby", "Keeps accounts, garages, parties, rooms, weekends and chat.",
                  lobby_ports);
  Options& options = service.options();
  std::string database_url;
  int database_connections = default_database_connections;
  std::string database_folder;
  std::string redis_url;
  std::string matchmaking_address = matchmaking_ports.address();
  std::string leaderboard_address = leaderboard_ports.address();
  int token_days = 180;
  int absence_seconds = 45;
  QuickSettings quick;
  options.require("database", database_url, "postgresql://USER:PASSWORD@HOST:PORT/NAME");
  options.add("database-connections", database_connections, 2, 1000,
              "The most connections that it opens to the database");
  options.add("database-folder", database_folder,
              "A folder on the database's disk, whose free space the operator's pages show");
  options.require("redis", redis_url, "redis://:PASSWORD@HOST:PORT");
  options.add("matchmaking", matchmaking_address, "HOST:PORT of matchmaking");
  options.add("leaderboard", leaderboard_address, "HOST:PORT of the leaderboard");
  options.add("token-days", token_days, 1, 3650,
              "A token expires when it has not been used for this long");
  options.add("absence-seconds", absence_seconds, 15, 3600,
              "A player with no WebSocket and no call leaves their party or room after this long");
  options.add("rotation", quick.rotation,
              "The circuits of quick races, with commas between [the operator's, up to 7 km]");
  options.add("quick-qualifying-seconds", quick.qualifying_seconds, 6, 3600,
              "How long the qualifying for a quick race lasts");
  options.add("quick-vote-seconds", quick.vote_seconds, 1, 600,
              "How long the vote after a quick race lasts");
  options.add("quick-race-metres", quick.race_metres, 1, 1'000'000,
              "A quick race has the number of laps that comes nearest to this");

  return service.main(argc, argv, [&] {
    const std::string& secret = service.cluster_secret();
    Database database(database_url, database_connections);
    const Schema schema;
    schema.refuse_foreign(database);
    Redis redis(redis_url);
    const RpcClient<v1::Matchmaking> matchmaking("Matchmaking", matchmaking_address, secret);
    const RpcClient<v1::Leaderboard> leaderboard("The leaderboard", leaderboard_address, secret);
    SignIns sign_ins(database, std::chrono::days(token_days));
    RpcBackend backend(
        matchmaking, leaderboard, [&](const auto& players) { add_loadouts(database, players); },
        RpcClient<v1::Leagues>("The leaderboard", leaderboard_address, secret));
    quick.stored_rotation = [&] { return stored_rotation(database); };
    Groups groups(redis, backend, quick);
    const auto announce = [&] {
      announce_changes(database, [&](const v1::UpdatePlayerRequest& news) {
        leaderboard.call(&v1::Leaderboard::Stub::UpdatePlayer, news, 2s);
      });
    };
    const auto earnings = [&](const std::string& player_id) {
      v1::GetEarningsRequest ask;
      ask.set_player_id(player_id);
      return leaderboard.call(&v1::Leaderboard::Stub::GetEarnings, ask, 2s).coins();
    };
    const Lobby lobby{database, redis, sign_ins, groups, announce, earnings};

    const Worker accounts("Tidying accounts", 500ms, [&] {
      schema.check(database);
      sign_ins.forget_expired();
      lift_lapsed_bans(database);
      lobby.announce();
    });
    const Worker sign_ups("Tidying sign-ups", 1min, [&] {
      schema.check(database);
      forget_past_sign_ups(database, unix_milliseconds());
    });
    const Worker records("Forgetting addresses and old entries of the audit log", 1min, [&] {
      schema.check(database);
      forget_old_addresses(database);
      trim_audit_log(database);
    });
    const Worker absences("Removing the absent", 1s,
                          [&] { groups.remove_absent(std::chrono::seconds(absence_seconds)); });
    const Worker weekends("Conducting weekends", 40ms, [&] { groups.conduct_weekends(); });

    const auto lobby_service = make_lobby_service(RpcGuard(secret), lobby);
    const auto league_rooms = make_league_room_service(RpcGuard(secret), redis, backend);
    const auto directory_service = make_directory_service(RpcGuard(secret), redis);
    const auto groups_service = make_groups_service(RpcGuard(secret), lobby);
    const auto social_service = make_social_service(RpcGuard(secret), lobby, matchmaking);
    const auto chat_evidence = make_chat_evidence_service(RpcGuard(secret), redis);
    const auto staff_service =
        make_staff_service(RpcGuard(secret), lobby, backend, quick, database_folder);
    RpcServer server(
        service.listen(),
        {lobby_service.get(), directory_service.get(), groups_service.get(), social_service.get(),
         league_rooms.get(), staff_service.get(), chat_evidence.get()});
    service.serve(&server, [&] {
      schema.check(database);
      redis.check_writable();
      matchmaking.check_connected();
    });
  });
}
