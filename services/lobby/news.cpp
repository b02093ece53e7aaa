#include "services/lobby/news.hpp"

#include "services/lobby/friendships.hpp"
#include "services/lobby/group_store.hpp"
#include "services/lobby/invitations.hpp"
#include "services/lobby/names.hpp"
#include "services/lobby/schedule.hpp"

namespace hairpin::lobby {
namespace {

/// Says what a friend who is online is doing. Of a private group it gives only the kind, unless
/// `shown` has an invitation to it.
void describe_doing(v1::Friend& shown, const v1::Group& group, const RacerPlace* race) {
  shown.set_doing("online");
  if (!group.code().empty()) {
    shown.set_doing(group.quick() ? "quick" : group.has_room() ? "room" : "party");
    if (group.quick() || group.room().listed() || !shown.invitation().empty()) {
      shown.set_code(group.code());
      shown.set_track(group.room().format().track());
    }
  }
  if (race != nullptr) {
    shown.set_doing("racing");
    if (!race->is_private) {
      shown.set_race(race->race_id);
      shown.set_track(race->track);
    }
  }
}

void add_friends(v1::GetNewsResponse& news, services::Redis& redis, const RacerPlaces& racers,
                 const std::string& player_id, const std::string& own_code,
                 std::vector<Contact> friends, std::int64_t now_ms) {
  std::ranges::sort(friends, {}, [](const Contact& each) { return name_key(each.name); });
  std::vector<std::string> ids(friends.size());
  std::ranges::transform(friends, ids.begin(), &Contact::id);
  const std::vector<bool> online = are_online(redis, ids, now_ms);
  const std::vector<v1::Group> groups = groups_of(redis, ids);
  const std::vector<Invitation> invitations = invitations_to(redis, player_id, ids);
  for (std::size_t i = 0; i < friends.size(); ++i) {
    v1::Friend& shown = *news.add_friends();
    shown.set_name(friends[i].name);
    // An invitation holds only while its sender is still in that group.
    const std::string& code = groups[i].code();
    if (!code.empty() && code == invitations[i].code && code != own_code && !friends[i].unwelcome) {
      shown.set_invitation(invitations[i].id);
    }
    if (online[i] || !shown.invitation().empty()) {
      const auto race = racers.find(ids[i]);
      describe_doing(shown, groups[i], race == racers.end() ? nullptr : &race->second);
    } else {
      shown.set_doing("offline");
    }
  }
  std::stable_partition(news.mutable_friends()->pointer_begin(),
                        news.mutable_friends()->pointer_end(),
                        [](const v1::Friend* each) { return each->doing() != "offline"; });
}

}  // namespace

v1::GetNewsResponse news_for(services::Database& database, services::Redis& redis,
                             const RacerPlaces& racers, const std::string& player_id,
                             std::int64_t now_ms) {
  constexpr int most_requests_shown = 50;
  v1::GetNewsResponse news;
  std::vector<Contact> friends;
  for (const Contact& contact : contacts_of(database, player_id)) {
    if (contact.kind == Contact::Kind::agreed) {
      friends.push_back(contact);
    } else if (contact.kind == Contact::Kind::asked_by_self) {
      news.add_asked(contact.name);
    } else if (!contact.unwelcome && news.requests_size() < most_requests_shown) {
      news.add_requests(contact.name);
    }
  }
  const v1::Group own = groups_of(redis, {player_id}).front();
  add_friends(news, redis, racers, player_id, own.code(), std::move(friends), now_ms);
  for (v1::ScheduledRace& race : signed_up_races(database, player_id, now_ms)) {
    if (race.open() && own.scheduled_id() != scheduled_room(race).id()) {
      *news.add_reminders() = std::move(race);
    }
  }
  return news;
}

}  // namespace hairpin::lobby
