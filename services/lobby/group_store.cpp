// The keys are:
//   group:CODE     a Group
//   member:PLAYER  the code of the player's group
//   hosted:PLAYER  the code of the party that the player took to a quick race as its host
//   rooms          the codes of the public rooms, by how many are in them
//   quick          the codes of the quick races' groups, with spaces between
//   scheduled:ID   the code of the room that is open for a scheduled race
//   weekends       the codes of the groups that the conductor looks after, by when each is next due
//   presence       members, by when they were last heard from
//   changes        a stream of players whose views have changed

#include "services/lobby/group_store.hpp"

#include <iterator>
#include <sstream>

#include <fmt/format.h>

#include "core/base/digest.hpp"
#include "services/common/clock.hpp"
#include "services/lobby/group_rules.hpp"

namespace hairpin::lobby {
namespace {

std::string new_code() {
  constexpr std::string_view unmistakable = "23456789ABCDEFGHJKLMNPQRSTUVWXYZ";
  std::string code = secure_random(8);
  for (char& letter : code) {
    letter = unmistakable[static_cast<unsigned char>(letter) % unmistakable.size()];
  }
  return code;
}

std::vector<std::string> change_command(const std::set<std::string>& player_ids) {
  std::vector<std::string> command{"XADD", "changes", "MAXLEN", "~", "10000", "*"};
  for (const std::string& id : player_ids) {
    command.insert(command.end(), {id, ""});
  }
  return command;
}

std::set<std::string> member_ids(const v1::Group& group) {
  std::set<std::string> ids;
  for (const v1::Member& member : group.members()) {
    ids.insert(member.player().id());
  }
  return ids;
}

std::vector<std::string> read_all(services::Redis& redis, const std::string& prefix,
                                  std::vector<std::string> names) {
  std::vector<std::string> command{"MGET"};
  for (const std::string& name : names) {
    command.push_back(prefix + name);
  }
  if (!names.empty()) {
    std::ranges::transform(redis.command(command).items, names.begin(),
                           &services::RedisReply::text);
  }
  return names;
}

std::vector<v1::Group> read_groups(services::Redis& redis, const std::vector<std::string>& codes) {
  std::vector<v1::Group> groups;
  for (const std::string& stored : read_all(redis, "group:", codes)) {
    groups.emplace_back().ParseFromString(stored);
  }
  return groups;
}

std::vector<std::string> texts_of(const services::RedisReply& reply) {
  std::vector<std::string> texts(reply.items.size());
  std::ranges::transform(reply.items, texts.begin(), &services::RedisReply::text);
  return texts;
}

std::vector<std::string> codes_in(const std::string& list) {
  std::istringstream words(list);
  return {std::istream_iterator<std::string>(words), {}};
}

}  // namespace

void GroupEdit::make(services::Redis& redis, const std::function<void(GroupEdit&)>& body) {
  services::RedisChange::make(redis, [&](services::RedisChange& change) {
    GroupEdit edit(change);
    body(edit);
    edit.save();
  });
}

v1::Group& GroupEdit::open(const std::string& code) {
  if (!groups_.contains(code)) {
    groups_[code].ParseFromString(change_.get("group:" + code));
  }
  return groups_[code];
}

v1::Group* GroupEdit::with_code(const std::string& code) {
  v1::Group& group = open(code);
  return group.members().empty() ? nullptr : &group;
}

v1::Group* GroupEdit::of_player(const std::string& player_id) {
  const std::string& code = change_.get("member:" + player_id);
  return code.empty() ? nullptr : with_code(code);
}

std::vector<v1::Group*> GroupEdit::quick_groups() {
  std::vector<v1::Group*> groups;
  for (const std::string& code : codes_in(change_.get("quick"))) {
    if (v1::Group* group = with_code(code)) {
      groups.push_back(group);
    }
  }
  return groups;
}

v1::Group* GroupEdit::of_schedule(const std::string& id) {
  const std::string& code = change_.get("scheduled:" + id);
  return code.empty() ? nullptr : with_code(code);
}

const std::string& GroupEdit::hosted_party(const std::string& player_id) {
  return change_.get("hosted:" + player_id);
}

void GroupEdit::set_hosted_party(const std::string& player_id, const std::string& code) {
  if (code.empty()) {
    change_.run({"DEL", "hosted:" + player_id});
  } else {
    change_.run({"SET", "hosted:" + player_id, code});
  }
}

v1::Group& GroupEdit::create() {
  std::string code = new_code();
  while (with_code(code) != nullptr) {
    code = new_code();
  }
  open(code).set_code(code);
  return open(code);
}

void GroupEdit::save_group(const std::string& code, const v1::Group& group,
                           const v1::Group& before) {
  const bool exists = !group.members().empty();
  if (exists) {
    change_.run({"SET", "group:" + code, group.SerializeAsString()});
  } else {
    change_.run({"DEL", "group:" + code});
  }
  if (exists && group.room().listed()) {
    const bool full = count_drivers(group) == seats_of(group);
    change_.run({"ZADD", "rooms", std::to_string(full ? 0 : group.members_size()), code});
  } else {
    change_.run({"ZREM", "rooms", code});
  }
  if (exists && (group.has_weekend() || group.quick())) {
    change_.run({"ZADD", "weekends", "0", code});
  } else {
    change_.run({"ZREM", "weekends", code});
  }
  if (exists && !group.scheduled_id().empty()) {
    change_.run({"SET", "scheduled:" + group.scheduled_id(), code});
  } else if (!before.scheduled_id().empty()) {
    change_.run({"DEL", "scheduled:" + before.scheduled_id()});
  }
}

void GroupEdit::save_quick_codes() {
  std::optional<std::vector<std::string>> codes;
  for (const auto& [code, group] : groups_) {
    const bool is_new = change_.get("group:" + code).empty();
    if (group.quick() && is_new != group.members().empty()) {
      codes = codes ? codes : codes_in(change_.get("quick"));
      std::erase(*codes, code);
      if (is_new) {
        codes->push_back(code);
      }
    }
  }
  if (codes && codes->empty()) {
    change_.run({"DEL", "quick"});
  } else if (codes) {
    change_.run({"SET", "quick", fmt::format("{}", fmt::join(*codes, " "))});
  }
}

void GroupEdit::save() {
  std::set<std::string> concerned;
  // The group code of each player who is still in one.
  std::map<std::string, std::string> homes;
  for (const auto& [code, group] : groups_) {
    const std::string& stored = change_.get("group:" + code);
    if (group.SerializeAsString() == stored) {
      continue;
    }
    v1::Group before;
    before.ParseFromString(stored);
    concerned.merge(member_ids(before));
    for (const std::string& id : member_ids(group)) {
      concerned.insert(id);
      homes[id] = code;
    }
    save_group(code, group, before);
  }
  save_quick_codes();
  for (const std::string& id : concerned) {
    if (homes.contains(id)) {
      change_.run({"SET", "member:" + id, homes[id]});
      change_.run({"ZADD", "presence", "NX", std::to_string(services::unix_milliseconds()), id});
    } else {
      change_.run({"DEL", "member:" + id, "hosted:" + id});
      change_.run({"ZREM", "presence", id});
    }
  }
  if (!concerned.empty()) {
    change_.run(change_command(concerned));
  }
}

std::vector<v1::Group> groups_of(services::Redis& redis,
                                 const std::vector<std::string>& player_ids) {
  std::vector<v1::Group> groups = read_groups(redis, read_all(redis, "member:", player_ids));
  for (std::size_t i = 0; i < groups.size(); ++i) {
    if (!member_ids(groups[i]).contains(player_ids[i])) {
      groups[i].Clear();  // They left between the two reads.
    }
  }
  return groups;
}

bool has_scheduled_room(services::Redis& redis, const std::string& id) {
  return redis.command({"EXISTS", "scheduled:" + id}).integer == 1;
}

std::vector<v1::Group> listed_rooms(services::Redis& redis, int most) {
  std::vector<v1::Group> rooms = read_groups(
      redis, texts_of(redis.command({"ZREVRANGE", "rooms", "0", std::to_string(most - 1)})));
  std::erase_if(rooms, [](const v1::Group& group) { return !group.room().listed(); });
  return rooms;
}

void note_presence(services::Redis& redis, const std::vector<std::string>& player_ids) {
  std::vector<std::string> command{"ZADD", "presence", "XX"};
  for (const std::string& id : player_ids) {
    command.insert(command.end(), {std::to_string(services::unix_milliseconds()), id});
  }
  if (!player_ids.empty()) {
    redis.command(command);
  }
}

std::vector<v1::Group> quick_groups(services::Redis& redis) {
  std::vector<v1::Group> groups =
      read_groups(redis, codes_in(redis.command({"GET", "quick"}).text));
  std::erase_if(groups, [](const v1::Group& group) { return !group.quick(); });
  return groups;
}

std::vector<std::string> take_due_weekends(services::Redis& redis,
                                           std::chrono::milliseconds interval) {
  const std::int64_t now = services::unix_milliseconds();
  std::vector<std::string> codes = texts_of(redis.command(
      {"ZRANGEBYSCORE", "weekends", "-inf", std::to_string(now), "LIMIT", "0", "100"}));
  std::vector<std::string> put_off{"ZADD", "weekends", "XX"};
  for (const std::string& code : codes) {
    put_off.insert(put_off.end(), {std::to_string(now + interval.count()), code});
  }
  if (!codes.empty()) {
    redis.command(put_off);
  }
  return codes;
}

std::vector<std::string> absent_for(services::Redis& redis, std::chrono::milliseconds time) {
  return texts_of(redis.command({"ZRANGEBYSCORE", "presence", "-inf",
                                 std::to_string(services::unix_milliseconds() - time.count()),
                                 "LIMIT", "0", "1000"}));
}

void note_change(services::Redis& redis, const std::string& player_id) {
  redis.command(change_command({player_id}));
}

v1::ListChangesResponse changes_since(services::Redis& redis, const std::string& cursor) {
  const services::RedisReply entries =
      cursor.empty() ? redis.command({"XREVRANGE", "changes", "+", "-", "COUNT", "1"})
                     : redis.command({"XRANGE", "changes", "(" + cursor, "+", "COUNT", "2000"});
  v1::ListChangesResponse changes;
  changes.set_cursor(cursor.empty() ? "0-0" : cursor);
  for (const services::RedisReply& entry : entries.items) {
    changes.set_cursor(entry.items.at(0).text);
    const std::vector<services::RedisReply>& fields = entry.items.at(1).items;
    for (std::size_t i = 0; i < fields.size(); i += 2) {
      changes.add_player_ids(fields[i].text);
    }
  }
  return changes;
}

}  // namespace hairpin::lobby
