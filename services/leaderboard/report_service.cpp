#include "services/leaderboard/report_service.hpp"

#include <hairpin/v1/reports.grpc.pb.h>

#include "services/leaderboard/report_lists.hpp"
#include "services/leaderboard/reports.hpp"

namespace hairpin::leaderboard {
namespace {

class ReportService : public v1::Reports::Service {
 public:
  ReportService(services::RpcGuard guard, services::Database& database)
      : guard_(std::move(guard)), database_(database) {}

 private:
  HAIRPIN_RPC(AddReport) {
    add_report(database_, request);
    return {};
  }

  HAIRPIN_RPC(ListReports) { return list_reports(database_, request); }

  HAIRPIN_RPC(CloseReport) {
    close_report(database_, request);
    return {};
  }

  HAIRPIN_RPC(ListOwnReports) { return list_own_reports(database_, request.player_id()); }

  services::RpcGuard guard_;
  services::Database& database_;
};

}  // namespace

std::unique_ptr<grpc::Service> make_report_service(services::RpcGuard guard,
                                                   services::Database& database) {
  return std::make_unique<ReportService>(std::move(guard), database);
}

}  // namespace hairpin::leaderboard
