#include "services/lobby/chat_evidence.hpp"

#include <hairpin/v1/reports.grpc.pb.h>

#include "services/lobby/group_store.hpp"

namespace hairpin::lobby {
namespace {

class ChatEvidenceService : public v1::ChatEvidence::Service {
 public:
  ChatEvidenceService(services::RpcGuard guard, services::Redis& redis)
      : guard_(std::move(guard)), redis_(redis) {}

 private:
  HAIRPIN_RPC(QuoteChat) {
    constexpr int lines_each_side = 4;
    const v1::Group group = groups_of(redis_, {request.player_id()}).front();
    if (group.code().empty()) {
      throw services::Refusal(
          services::Reason::not_found,
          "You can report a chat line only while you are in its party or room.");
    }
    if (std::ranges::count(group.chat(), request.number(), &v1::ChatLine::number) == 0) {
      throw services::Refusal(services::Reason::not_found,
                              "Your group's chat has no line {}. It keeps only the latest lines.",
                              request.number());
    }
    v1::QuoteChatResponse response;
    for (const v1::ChatLine& line : group.chat()) {
      if (std::abs(line.number() - request.number()) <= lines_each_side) {
        v1::QuotedLine& quoted = *response.add_lines();
        quoted.set_number(line.number());
        *quoted.mutable_from() = line.from();
        quoted.set_text(line.text());
        quoted.set_at_ms(line.at_ms());
        quoted.set_reported(line.number() == request.number());
      }
    }
    return response;
  }

  services::RpcGuard guard_;
  services::Redis& redis_;
};

}  // namespace

std::unique_ptr<grpc::Service> make_chat_evidence_service(services::RpcGuard guard,
                                                          services::Redis& redis) {
  return std::make_unique<ChatEvidenceService>(std::move(guard), redis);
}

}  // namespace hairpin::lobby
