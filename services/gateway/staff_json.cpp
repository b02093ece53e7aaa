#include "services/gateway/staff_json.hpp"

namespace hairpin::v1 {
namespace {

Json timestamp_unless_zero(std::int64_t unix_milliseconds) {
  return unix_milliseconds == 0 ? Json() : Json(gateway::timestamp(unix_milliseconds));
}

}  // namespace

Json api_json(const Ban& ban) {
  return {{"subject", ban.subject()},
          {"reason", ban.reason()},
          {"until", timestamp_unless_zero(ban.until_ms())}};
}

Json api_json(const AccountRecord& account) {
  return {{"name", account.player().name()},
          {"bot", account.player().bot()},
          {"role", account.role()},
          {"guest", account.guest()},
          {"joined_at", gateway::timestamp(account.created_at_ms())},
          {"ban", account.has_ban() ? api_json(account.ban()) : Json()},
          {"address", account.address()},
          {"address_seen_at", timestamp_unless_zero(account.address_at_ms())},
          {"has_recovery_code", account.has_recovery_code()}};
}

Json api_json(const AuditEntry& entry) {
  return {{"at", gateway::timestamp(entry.at_ms())},
          {"kind", entry.kind()},
          {"actor", entry.actor().name()},
          {"role", entry.role()},
          {"action", entry.action()},
          {"subject", entry.subject().name()},
          {"details", parse_json(entry.details(), "An entry's details")},
          {"outcome", entry.outcome()},
          {"address", entry.address()},
          {"count", entry.count()}};
}

Json api_json(const FailedCheck& race) {
  return {{"id", race.race_id()},
          {"track", race.track()},
          {"finished_at", gateway::timestamp(race.finished_at_ms())},
          {"verification", race.verification()},
          {"players", race.players()}};
}

Json api_json(const MeasureDatabaseResponse& database) {
  Json tables = Json::array();
  for (const MeasureDatabaseResponse::Table& table : database.tables()) {
    tables.push_back({{"name", table.name()}, {"bytes", table.bytes()}});
  }
  return {{"bytes", database.bytes()},
          {"disk_bytes", database.has_disk_bytes() ? Json(database.disk_bytes()) : Json()},
          {"free_bytes", database.has_free_bytes() ? Json(database.free_bytes()) : Json()},
          {"tables", tables}};
}

}  // namespace hairpin::v1
