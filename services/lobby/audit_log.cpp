#include "services/lobby/audit_log.hpp"

namespace hairpin::lobby {
namespace {

v1::AuditEntry audit_entry_from(const services::Row& row) {
  v1::AuditEntry entry;
  entry.set_id(row.big_integer(0));
  entry.set_at_ms(row.big_integer(1));
  entry.set_kind(row.text(2));
  entry.mutable_actor()->set_id(row.text(3));
  entry.mutable_actor()->set_name(row.text(4));
  entry.set_role(row.text(5));
  entry.set_action(row.text(6));
  entry.mutable_subject()->set_name(row.text(7));
  entry.set_details(row.text(8));
  entry.set_outcome(row.text(9));
  entry.set_address(row.text(10));
  entry.set_count(row.integer(11));
  return entry;
}

}  // namespace

void record_audit(services::Database& database, const v1::RecordAuditRequest& request) {
  const v1::AuditEntry& entry = request.entry();
  database.query(R"(
      INSERT INTO audit_log (key, at_ms, kind, actor_id, actor_name, role, action, subject_id, details, outcome, address)
      VALUES ($1, $2, $3, nullif($4, ''), $5, $6, $7, nullif($8, ''), $9, $10, $11)
      ON CONFLICT (key) DO UPDATE SET count = audit_log.count + 1 WHERE audit_log.kind = 'failed_sign_in')",
                 request.key(), entry.at_ms(), entry.kind(), entry.actor().id(),
                 entry.actor().name(), entry.role(), entry.action(), entry.subject().id(),
                 entry.details(), entry.outcome(), entry.address());
}

v1::ListAuditResponse list_audit(services::Database& database,
                                 const v1::ListAuditRequest& request) {
  v1::ListAuditResponse page;
  for (const services::Row& row :
       database.query(R"(
      SELECT log.id, at_ms, kind, actor_id, coalesce(actor.name, actor_name), log.role, action,
             CASE WHEN subject_id IS NOT NULL THEN coalesce(subject.name, 'Deleted player') END,
             details, outcome, log.address, count
      FROM audit_log log LEFT JOIN players actor ON actor.id = actor_id AND NOT actor.deleted
                         LEFT JOIN players subject ON subject.id = subject_id AND NOT subject.deleted
      WHERE $1 IN ('', kind) AND ($2 = '' OR actor_id = $2 OR subject_id = $2) AND ($4::bigint = 0 OR log.id < $4)
        AND strpos(lower(concat_ws(' ', action, details, outcome, log.address)), lower($3)) > 0
      ORDER BY log.id DESC LIMIT $5)",
                      request.kind(), request.player_id(), request.text(), request.before_id(),
                      request.limit() + 1)) {
    if (page.entries_size() == request.limit()) {
      page.set_more(true);
    } else {
      *page.add_entries() = audit_entry_from(row);
    }
  }
  return page;
}

void trim_audit_log(services::Database& database) {
  database.query("DELETE FROM audit_log WHERE at_ms < unix_ms(now() - interval '1 year')");
  database.query(R"(
      DELETE FROM audit_log WHERE kind = 'failed_sign_in' AND (at_ms < unix_ms(now() - interval '30 days')
        OR id <= (SELECT id FROM audit_log WHERE kind = 'failed_sign_in' ORDER BY id DESC OFFSET 10000 LIMIT 1)))");
}

}  // namespace hairpin::lobby
