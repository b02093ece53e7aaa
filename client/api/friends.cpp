#include "client/api/friends.hpp"

#include <nlohmann/json.hpp>

namespace hairpin::api {

News fetch_news(const Gateway& server, const std::string& token) {
  const Json answer = server.call("GET", "/api/v1/me/news", token, {});
  const JsonView json(answer, "The server's answer");
  News news{{}, read_names(json["requests"]), read_names(json["asked"]), {}};
  for (const JsonView& each : json["friends"].items(0, SIZE_MAX)) {
    news.friends.push_back({each["name"].text(), each["doing"].text(), each["track"].text(),
                            each["race"].text(), each["code"].text(), each["invitation"].text()});
  }
  for (const JsonView& each : json["reminders"].items(0, SIZE_MAX)) {
    news.reminders.push_back(read_scheduled_race(each));
  }
  return news;
}

void set_friend(const Gateway& server, const std::string& token, const std::string& name,
                bool wanted) {
  server.call(wanted ? "PUT" : "DELETE", "/api/v1/me/friends/" + percent_encode(name), token, {});
}

void invite_friend(const Gateway& server, const std::string& token, const std::string& name) {
  server.call("PUT", "/api/v1/group/invitations/" + percent_encode(name), token, {});
}

void decline_invitation(const Gateway& server, const std::string& token, const std::string& name) {
  server.call("DELETE", "/api/v1/me/invitations/" + percent_encode(name), token, {});
}

}  // namespace hairpin::api
