#include "services/leaderboard/report_lists.hpp"

#include <map>

#include "core/competition/player_name.hpp"
#include "services/leaderboard/paging.hpp"

namespace hairpin::leaderboard {
namespace {

using services::Row;
using services::Transaction;

struct ReportCursor {
  std::string id;

  static void fields(auto& self, auto& visit) { visit(self.id); }
};

/// Finds the reports of a page, and the first one after it.
std::vector<Row> find_reports(Transaction& transaction, const v1::ListReportsRequest& request) {
  const std::int64_t after = parse_integer(read_cursor<ReportCursor>(request.cursor()).id)
                                 .value_or(request.closed() ? INT64_MAX : 0);
  return transaction.query(
      fmt::format(R"(
      SELECT id, kind, racers.name, name_then, track, track_title, CASE kind WHEN 'track' THEN thing END,
             (SELECT hash FROM track_names WHERE (track_names.name, author_id) = (track, player_id)),
             opened_at_ms, state, note,
             (SELECT coalesce(closer.name, $4) FROM racers AS closer WHERE closer.player_id = closed_by_id),
             coalesce(closed_at_ms, 0)
      FROM reports JOIN racers USING (player_id) WHERE player_id <> $1 AND {} LIMIT $3)",
                  request.closed() ? "state <> 'open' AND id < $2 ORDER BY id DESC"
                                   : "state = 'open' AND id > $2 ORDER BY id"),
      request.viewer_id(), after, request.limit() + 1, competition::deleted_player_name);
}

v1::Report report_from(const Row& row) {
  v1::Report report;
  report.set_id(row.big_integer(0));
  report.set_kind(row.text(1));
  report.set_name(row.text(2));
  report.set_name_then(row.text(3));
  report.set_track(row.text(4));
  report.set_track_title(row.text(5));
  report.set_track_hash(row.text(6));
  report.set_published_hash(row.text(7));
  report.set_opened_at_ms(row.big_integer(8));
  report.set_state(row.text(9));
  report.set_note(row.text(10));
  report.set_closed_by(row.text(11));
  report.set_closed_at_ms(row.big_integer(12));
  return report;
}

void add_reasons_and_lines(Transaction& transaction, v1::ListReportsResponse& page) {
  std::vector<std::string> ids;
  std::map<std::string, v1::Report*> reports;
  for (v1::Report& report : *page.mutable_reports()) {
    reports[ids.emplace_back(std::to_string(report.id()))] = &report;
  }
  for (const Row& row : transaction.query(R"(
      SELECT report_id, name, reason, at_ms FROM report_reasons LEFT JOIN racers USING (player_id)
      WHERE report_id = ANY ($1) ORDER BY at_ms)",
                                          ids)) {
    v1::ReportReason& reason = *reports.at(row.text(0))->add_reasons();
    reason.set_from(row.text(1));
    reason.set_reason(row.text(2));
    reason.set_at_ms(row.big_integer(3));
  }
  for (const Row& row : transaction.query(R"(
      SELECT report_id, number, name, said, at_ms, reported FROM report_lines JOIN racers USING (player_id)
      WHERE report_id = ANY ($1) ORDER BY number)",
                                          ids)) {
    v1::QuotedLine& line = *reports.at(row.text(0))->add_lines();
    line.set_number(row.big_integer(1));
    line.mutable_from()->set_name(row.text(2));
    line.set_text(row.text(3));
    line.set_at_ms(row.big_integer(4));
    line.set_reported(row.boolean(5));
  }
}

}  // namespace

v1::ListReportsResponse list_reports(services::Database& database,
                                     const v1::ListReportsRequest& request) {
  check_limit(request.limit());
  v1::ListReportsResponse page;
  database.transact([&](Transaction& transaction) {
    std::vector<Row> rows = find_reports(transaction, request);
    if (std::ssize(rows) > request.limit()) {
      rows.pop_back();
      page.set_next(write_cursor(ReportCursor{rows.back().text(0)}));
    }
    for (const Row& row : rows) {
      *page.add_reports() = report_from(row);
    }
    add_reasons_and_lines(transaction, page);
    const auto total = transaction.query(
        "SELECT count(*) FROM reports WHERE player_id <> $1 AND (state <> 'open') = $2",
        request.viewer_id(), request.closed());
    page.set_total(total.front().big_integer(0));
  });
  return page;
}

v1::ListOwnReportsResponse list_own_reports(services::Database& database,
                                            const std::string& player_id) {
  v1::ListOwnReportsResponse list;
  for (const Row& row : database.query(R"(
      SELECT kind, name, track, state, reason, at_ms
      FROM reports JOIN racers USING (player_id) JOIN report_reasons ON report_id = id
      WHERE report_reasons.player_id = $1 ORDER BY at_ms)",
                                       player_id)) {
    v1::OwnReport& report = *list.add_reports();
    report.set_kind(row.text(0));
    report.set_name(row.text(1));
    report.set_track(row.text(2));
    report.set_state(row.text(3));
    report.set_reason(row.text(4));
    report.set_at_ms(row.big_integer(5));
  }
  return list;
}

}  // namespace hairpin::leaderboard
