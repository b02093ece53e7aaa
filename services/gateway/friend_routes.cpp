// Friends, and their invitations.

#include "services/gateway/call.hpp"
#include "services/gateway/league_routes.hpp"
#include "services/gateway/social_json.hpp"

namespace hairpin::gateway {
namespace {

services::HttpResponse own_news(const Call& call) {
  v1::GetNewsRequest ask;
  ask.set_player_id(call.player_id());
  Json news = api_json(call.backends.social.call(&v1::Social::Stub::GetNews, ask));
  for (const Json& reminder : round_reminders(call)) {
    news["reminders"].push_back(reminder);
  }
  return services::json_response(news);
}

services::HttpResponse set_friend(const Call& call) {
  v1::SetFriendRequest ask;
  ask.set_player_id(call.player_id());
  ask.set_name(call.path.at("name"));
  ask.set_wanted(call.request.method == "PUT");
  if (ask.wanted()) {
    call.limits.count_invitation(call.player_id());
  }
  return services::json_response(
      {{"friends", call.backends.social.call(&v1::Social::Stub::SetFriend, ask).friends()}});
}

services::HttpResponse invite_friend(const Call& call) {
  call.limits.count_invitation(call.player_id());
  v1::InviteRequest ask;
  ask.set_player_id(call.player_id());
  ask.set_name(call.path.at("name"));
  call.backends.social.call(&v1::Social::Stub::Invite, ask);
  return services::json_response(Json::object());
}

services::HttpResponse decline_invitation(const Call& call) {
  v1::DeclineInvitationRequest ask;
  ask.set_player_id(call.player_id());
  ask.set_name(call.path.at("name"));
  call.backends.social.call(&v1::Social::Stub::DeclineInvitation, ask);
  return services::json_response(Json::object());
}

}  // namespace

std::vector<Route> friend_routes() {
  return {{"GET", "/api/v1/me/news", Access::player, own_news},
          {"PUT", "/api/v1/me/friends/{name}", Access::player, set_friend},
          {"DELETE", "/api/v1/me/friends/{name}", Access::player, set_friend},
          {"PUT", "/api/v1/group/invitations/{name}", Access::player, invite_friend},
          {"DELETE", "/api/v1/me/invitations/{name}", Access::player, decline_invitation}};
}

}  // namespace hairpin::gateway
