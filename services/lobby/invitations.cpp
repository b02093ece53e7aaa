// The key invitation:PLAYER:SENDER holds "ID CODE", and expires.

#include "services/lobby/invitations.hpp"

#include "core/base/digest.hpp"
#include "services/common/refusal.hpp"
#include "services/lobby/friendships.hpp"
#include "services/lobby/group_store.hpp"
#include "services/lobby/players.hpp"

namespace hairpin::lobby {
namespace {

std::string invitation_key(const std::string& player_id, const std::string& sender_id) {
  return fmt::format("invitation:{}:{}", player_id, sender_id);
}

}  // namespace

void invite(services::Database& database, services::Redis& redis,
            const v1::InviteRequest& request) {
  constexpr std::chrono::seconds lifetime = std::chrono::minutes(10);
  const v1::Player other = find_player(database, request.name()).player();
  const std::vector<v1::Group> groups = groups_of(redis, {request.player_id(), other.id()});
  const std::string& code = groups.front().code();
  if (code.empty()) {
    throw services::Refusal(services::Reason::not_found, "You are not in a party or a room.");
  }
  if (std::ranges::none_of(contacts_of(database, request.player_id()), [&](const Contact& each) {
        return each.id == other.id() && each.kind == Contact::Kind::agreed;
      })) {
    throw services::Refusal(services::Reason::forbidden,
                            "Only a friend can be invited, and {} is not one.", other.name());
  }
  if (groups.back().code() == code) {
    throw services::Refusal(services::Reason::conflict, "{} is already with you.", other.name());
  }
  redis.command({"SET", invitation_key(other.id(), request.player_id()),
                 fmt::format("{} {}", to_hex(secure_random(6)), code), "EX",
                 std::to_string(lifetime.count())});
}

void decline_invitation(services::Database& database, services::Redis& redis,
                        const v1::DeclineInvitationRequest& request) {
  const std::string sender_id = find_player(database, request.name()).player().id();
  redis.command({"DEL", invitation_key(request.player_id(), sender_id)});
}

std::vector<Invitation> invitations_to(services::Redis& redis, const std::string& player_id,
                                       const std::vector<std::string>& sender_ids) {
  std::vector<Invitation> invitations;
  if (sender_ids.empty()) {
    return invitations;
  }
  std::vector<std::string> command{"MGET"};
  for (const std::string& sender_id : sender_ids) {
    command.push_back(invitation_key(player_id, sender_id));
  }
  for (const services::RedisReply& stored : redis.command(command).items) {
    Invitation& invitation = invitations.emplace_back();
    if (const std::size_t space = stored.text.find(' '); space != std::string::npos) {
      invitation = {stored.text.substr(0, space), stored.text.substr(space + 1)};
    }
  }
  return invitations;
}

}  // namespace hairpin::lobby
