#include "services/leaderboard/checks_service.hpp"

#include <hairpin/v1/staff.grpc.pb.h>

namespace hairpin::leaderboard {
namespace {

class ChecksService : public v1::Checks::Service {
 public:
  ChecksService(services::RpcGuard guard, services::Database& database)
      : guard_(std::move(guard)), database_(database) {}

 private:
  HAIRPIN_RPC(ListFailedChecks) {
    v1::ListFailedChecksResponse failed;
    for (const services::Row& row : database_.query(R"(
        SELECT id, track, race.finished_at_ms, verification, racers.name
        FROM (SELECT id, track, finished_at_ms, verification FROM races WHERE verification IN ('mismatch', 'cannot_check')
              ORDER BY finished_at_ms DESC LIMIT 200) race
             LEFT JOIN race_results ON race_id = id LEFT JOIN racers USING (player_id)
        ORDER BY race.finished_at_ms DESC, id, racer)")) {
      if (failed.races().empty() || failed.races().rbegin()->race_id() != row.text(0)) {
        v1::FailedCheck& race = *failed.add_races();
        race.set_race_id(row.text(0));
        race.set_track(row.text(1));
        race.set_finished_at_ms(row.big_integer(2));
        race.set_verification(row.text(3));
      }
      if (!row.text(4).empty()) {
        failed.mutable_races()->rbegin()->add_players(row.text(4));
      }
    }
    return failed;
  }

  services::RpcGuard guard_;
  services::Database& database_;
};

}  // namespace

std::unique_ptr<grpc::Service> make_checks_service(services::RpcGuard guard,
                                                   services::Database& database) {
  return std::make_unique<ChecksService>(std::move(guard), database);
}

}  // namespace hairpin::leaderboard
