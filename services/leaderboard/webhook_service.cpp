#include "services/leaderboard/webhook_service.hpp"

#include <hairpin/v1/reports.grpc.pb.h>

#include "services/leaderboard/webhooks.hpp"

namespace hairpin::leaderboard {
namespace {

class WebhookService : public v1::Webhooks::Service {
 public:
  WebhookService(services::RpcGuard guard, services::Database& database)
      : guard_(std::move(guard)), database_(database) {}

 private:
  HAIRPIN_RPC(ListWebhooks) { return list_webhooks(database_); }

  HAIRPIN_RPC(AddWebhook) {
    v1::AddWebhookResponse response;
    *response.mutable_webhook() = add_webhook(database_, request);
    return response;
  }

  HAIRPIN_RPC(ChangeWebhook) {
    v1::ChangeWebhookResponse response;
    *response.mutable_webhook() = change_webhook(database_, request.id(), request.change());
    return response;
  }

  HAIRPIN_RPC(RemoveWebhook) {
    remove_webhook(database_, request.id());
    return {};
  }

  HAIRPIN_RPC(TestWebhook) {
    v1::TestWebhookResponse response;
    *response.mutable_webhook() = test_webhook(database_, request.id());
    return response;
  }

  services::RpcGuard guard_;
  services::Database& database_;
};

}  // namespace

std::unique_ptr<grpc::Service> make_webhook_service(services::RpcGuard guard,
                                                    services::Database& database) {
  return std::make_unique<WebhookService>(std::move(guard), database);
}

}  // namespace hairpin::leaderboard
