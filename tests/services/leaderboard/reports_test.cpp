// The caps and the upkeep of reports. tests/e2e/reports_test.py has their evidence and handling.

#include "services/leaderboard/reports.hpp"

#include "services/common/clock.hpp"
#include "services/common/refusal.hpp"
#include "services/leaderboard/publisher.hpp"
#include "services/leaderboard/report_lists.hpp"
#include "tests/services/leaderboard/made_up_races.hpp"

namespace hairpin::test {
namespace {

class StoredReports : public Leaderboards {
 protected:
  /// Each player's id is their name.
  static v1::AddReportRequest report_by(const std::string& reporter) {
    v1::AddReportRequest request;
    request.mutable_reporter()->set_id(reporter);
    request.mutable_reporter()->set_name(reporter);
    request.set_reason("Rude.");
    return request;
  }

  void report(const std::string& reporter, const std::string& name) {
    v1::AddReportRequest request = report_by(reporter);
    request.mutable_name()->set_id(name);
    request.mutable_name()->set_name(name);
    leaderboard::add_report(database, request);
  }

  void dismiss(const std::string& id) {
    v1::CloseReportRequest request;
    request.set_id(id);
    leaderboard::close_report(database, request);
  }

  v1::ListReportsResponse page(bool closed = false, const std::string& cursor = {}) {
    v1::ListReportsRequest request;
    request.set_closed(closed);
    request.set_limit(15);
    request.set_cursor(cursor);
    return leaderboard::list_reports(database, request);
  }
};

TEST_F(StoredReports, OnePlayerHasTwentyOpenAndTheServerAThousand) {
  for (int player = 1; player <= 20; ++player) {
    report("Ada", std::to_string(player));
  }
  report("Ada", "20");
  EXPECT_THROW(report("Ada", "21"), services::Refusal);
  dismiss("1");
  report("Ada", "21");
  const v1::ListReportsResponse rest = page(false, page().next());
  ASSERT_EQ(rest.reports_size(), 5);
  EXPECT_EQ(rest.reports(0).name(), "17");
  EXPECT_EQ(rest.next(), "");

  database.query(R"(
      INSERT INTO reports (kind, player_id, thing, name_then, opened_at_ms)
      SELECT 'name', 'Ada', n, n, 0 FROM generate_series(1, 980) AS n)");
  EXPECT_THROW(report("Bo", "22"), services::Refusal);
  for (int player = 100; player < 160; ++player) {
    report(std::to_string(player), "2");
  }
  EXPECT_EQ(page().total(), 1000);
  EXPECT_EQ(page().reports(0).reasons_size(), 50);
}

TEST_F(StoredReports, AClosedOneIsKeptForNinetyDays) {
  report("Ada", "Bo");
  report("Ada", "Cy");
  dismiss("1");
  const auto forget_after = [&](std::int64_t days) {
    leaderboard::forget_closed_reports(database, services::unix_milliseconds() + days * 86'400'000);
  };
  forget_after(89);
  EXPECT_EQ(page(true).total(), 1);
  forget_after(91);
  EXPECT_EQ(page(true).total(), 0);
  EXPECT_EQ(page().total(), 1);
}

TEST_F(StoredReports, ADeletedAccountCannotBeReportedByACallThatWasUnderWay) {
  delete_account("Bo");
  EXPECT_THROW(report("Ada", "Bo"), services::Refusal);
}

TEST_F(StoredReports, AReportedVersionOfATrackIsKeptUntilTheReportIsClosed) {
  database.query("INSERT INTO racers VALUES ('Bo', 'Bo')");
  database.query("UPDATE track_names SET author_id = 'Bo'");
  database.query("INSERT INTO publications VALUES ($1, 'Bo', 1, '2000-01-01')",
                 ring.summary.hash());
  v1::AddReportRequest request = report_by("Ada");
  request.set_track(ring.summary.hash());
  leaderboard::add_report(database, request);
  database.query("DELETE FROM track_names");
  leaderboard::sweep_tracks(database);
  EXPECT_EQ(database.query("SELECT FROM tracks").size(), 1);
  dismiss("1");
  leaderboard::sweep_tracks(database);
  EXPECT_THAT(database.query("SELECT FROM tracks"), IsEmpty());
}

}  // namespace
}  // namespace hairpin::test
