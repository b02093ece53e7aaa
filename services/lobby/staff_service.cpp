#include "services/lobby/staff_service.hpp"

#include <hairpin/v1/staff.grpc.pb.h>

#include "services/lobby/account_records.hpp"
#include "services/lobby/audit_log.hpp"
#include "services/lobby/bans.hpp"
#include "services/lobby/database_size.hpp"
#include "services/lobby/server_settings.hpp"

namespace hairpin::lobby {
namespace {

class StaffService : public v1::Staff::Service {
 public:
  StaffService(services::RpcGuard guard, const Lobby& lobby, Backend& backend,
               const QuickSettings& quick, std::string database_folder)
      : guard_(std::move(guard)),
        lobby_(lobby),
        backend_(backend),
        quick_(quick),
        database_folder_(std::move(database_folder)) {}

 private:
  HAIRPIN_RPC(SearchAccounts) { return search_accounts(lobby_.database, request); }

  HAIRPIN_RPC(InspectAccount) {
    v1::InspectAccountResponse response;
    *response.mutable_account() = inspect_account(lobby_.database, request.name());
    return response;
  }

  HAIRPIN_RPC(SetRole) {
    set_role(lobby_.database, request);
    return {};
  }

  HAIRPIN_RPC(IssueReset) { return lobby_.sign_ins.issue_reset(request); }
  HAIRPIN_RPC(RenewRecoveryCode) { return lobby_.sign_ins.renew_recovery_code(request); }

  HAIRPIN_RPC(RecoverAccount) {
    v1::RecoverAccountResponse response = lobby_.sign_ins.recover(request);
    try {
      note_change(lobby_.redis, response.player().id());
    } catch (const services::Refusal&) {
      // The new codes must not be lost. The gateways close the old sockets at their next check.
    }
    return response;
  }

  HAIRPIN_RPC(ListBans) { return list_bans(lobby_.database); }

  HAIRPIN_RPC(SetAddressBan) {
    v1::SetAddressBanResponse response;
    *response.mutable_ban() = set_address_ban(lobby_.database, request);
    if (!request.lift()) {
      expel_from(response.ban().subject());
    }
    return response;
  }

  HAIRPIN_RPC(ChangeServerSettings) { return change_server_settings(lobby_.database, request); }

  HAIRPIN_RPC(ChangeRotation) {
    return change_rotation(lobby_.database, request, backend_.list_tracks(), quick_);
  }

  HAIRPIN_RPC(RecordAudit) {
    record_audit(lobby_.database, request);
    return {};
  }

  HAIRPIN_RPC(ListAudit) { return list_audit(lobby_.database, request); }
  HAIRPIN_RPC(MeasureDatabase) { return measure_database(lobby_.database, database_folder_); }

  void expel_from(const std::string& range) {
    try {
      for (const std::string& player_id : players_lately_in(lobby_.database, range)) {
        note_change(lobby_.redis, player_id);
        lobby_.groups.expel(player_id, true);
      }
    } catch (const services::Refusal&) {
      // `full` and `unavailable` both become a 503, but only `full` keeps its message over gRPC.
      throw services::Refusal(services::Reason::full,
                              "{} is banned, but its players may still be in a group or a race, "
                              "because a service did not answer. Run the ban again.",
                              range);
    }
  }

  services::RpcGuard guard_;
  const Lobby& lobby_;
  Backend& backend_;
  const QuickSettings& quick_;
  std::string database_folder_;
};

}  // namespace

std::unique_ptr<grpc::Service> make_staff_service(services::RpcGuard guard, const Lobby& lobby,
                                                  Backend& backend, const QuickSettings& quick,
                                                  const std::string& database_folder) {
  return std::make_unique<StaffService>(std::move(guard), lobby, backend, quick, database_folder);
}

}  // namespace hairpin::lobby
