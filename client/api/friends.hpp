#pragma once

// A player's friends and reminders, as `GET /me/news` gives them, and the calls about friends.

#include "client/api/now.hpp"

namespace hairpin::api {

struct Friend {
  std::string name;
  std::string doing;  ///< "offline", "online", "party", "room", "quick" or "racing"
  // Each of the rest is empty if there is none, or if it is private.
  std::string track;
  std::string race_id;
  std::string code;        ///< Of their group.
  std::string invitation;  ///< The id of their invitation to that group.

  bool is_online() const { return doing != "offline"; }
};

struct News {
  std::vector<Friend> friends;        ///< Those who are online come first.
  std::vector<std::string> requests;  ///< Those who wait for the player's answer.
  std::vector<std::string> asked;     ///< Those whose answer the player waits for.
  std::vector<ScheduledRace> reminders;
};

/// Also tells the server that the player is online.
News fetch_news(const Gateway& server, const std::string& token);

/// Asks or accepts. With `wanted` false, it declines, withdraws or ends the friendship.
void set_friend(const Gateway& server, const std::string& token, const std::string& name,
                bool wanted);
void invite_friend(const Gateway& server, const std::string& token, const std::string& name);
void decline_invitation(const Gateway& server, const std::string& token, const std::string& name);

}  // namespace hairpin::api
