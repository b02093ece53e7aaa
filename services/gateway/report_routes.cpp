#include "services/gateway/report_routes.hpp"

#include <climits>

#include <nlohmann/json.hpp>

#include "services/gateway/api_json.hpp"

namespace hairpin::gateway {
namespace {

using services::HttpResponse;
using services::json_response;

/// Guests cost nothing to make, so addresses are limited as well as accounts.
struct ReportLimits {
  RateLimit by_account{"reports", 1.0 / 60, 10};
  RateLimit by_address{"reports", 1.0 / 20, 30};

  void count(const Call& call) {
    by_account.spend(call.player_id());
    if (const std::string address = call.limits.address_of(call.request); !address.empty()) {
      by_address.spend(address);
    }
  }
};

v1::QuoteChatResponse quote_chat(const Call& call, int number) {
  v1::QuoteChatRequest ask;
  ask.set_player_id(call.player_id());
  ask.set_number(number);
  return call.backends.chat_evidence.call(&v1::ChatEvidence::Stub::QuoteChat, ask);
}

/// The body only points at a thing. The evidence comes from the services that keep it.
HttpResponse add_report(const Call& call, ReportLimits& limits) {
  v1::AddReportRequest ask;
  *ask.mutable_reporter() = call.caller.player();
  call.read_body([&](const JsonView& body) {
    allow_only(body, {"name", "line", "track", "reason"});
    ask.set_reason(body["reason"].text());
    if (body.raw().size() != 2) {
      body.fail(R"(must have exactly one of "name", "line" and "track")");
    }
    limits.count(call);
    if (body.has("name")) {
      *ask.mutable_name() = call.backends.find_player(optional_line(body, "name")).player();
    } else if (body.has("line")) {
      *ask.mutable_chat() = quote_chat(call, body["line"].integer(1, INT_MAX));
    } else {
      ask.set_track(optional_line(body, "track"));
    }
  });
  call.backends.reports.call(&v1::Reports::Stub::AddReport, ask);
  return json_response(Json::object(), 201);
}

Json reported_track_json(const v1::Report& report) {
  if (report.track().empty()) {
    return {};
  }
  const char* if_listed = report.published_hash() == report.track_hash() ? "listed" : "replaced";
  return {{"name", report.track()},
          {"title", report.track_title()},
          {"hash", report.track_hash()},
          {"state", report.published_hash().empty() ? "withdrawn" : if_listed}};
}

Json report_json(const v1::Report& report) {
  Json lines = Json::array();
  for (const v1::QuotedLine& line : report.lines()) {
    lines.push_back({{"from", line.from().name()},
                     {"text", line.text()},
                     {"at", timestamp(line.at_ms())},
                     {"reported", line.reported()}});
  }
  Json reasons = Json::array();
  for (const v1::ReportReason& reason : report.reasons()) {
    reasons.push_back(
        {{"from", reason.from()}, {"reason", reason.reason()}, {"at", timestamp(reason.at_ms())}});
  }
  return {
      {"id", std::to_string(report.id())},
      {"kind", report.kind()},
      {"name", report.name()},
      {"name_then", report.name_then()},
      {"chat", lines},
      {"track", reported_track_json(report)},
      {"reasons", reasons},
      {"opened_at", timestamp(report.opened_at_ms())},
      {"state", report.state()},
      {"note", report.note()},
      {"closed_by", report.closed_by()},
      {"closed_at", report.closed_at_ms() > 0 ? Json(timestamp(report.closed_at_ms())) : Json()}};
}

HttpResponse list_reports(const Call& call) {
  const std::string state = call.request.parameter("state");
  if (!state.empty() && state != "open" && state != "closed") {
    throw services::Refusal(services::Reason::invalid, R"(The state must be "open" or "closed".)");
  }
  v1::ListReportsRequest ask;
  ask.set_viewer_id(call.player_id());
  ask.set_closed(state == "closed");
  ask.set_limit(call.limit());
  ask.set_cursor(call.request.parameter("cursor"));
  const auto page = call.backends.reports.call(&v1::Reports::Stub::ListReports, ask);
  Json reports = Json::array();
  for (const v1::Report& report : page.reports()) {
    reports.push_back(report_json(report));
  }
  return json_response({{"reports", reports}, {"total", page.total()}, {"next", page.next()}});
}

HttpResponse close_report(const Call& call) {
  v1::CloseReportRequest ask;
  ask.set_id(call.path.at("id"));
  *ask.mutable_moderator() = call.caller.player();
  call.read_body([&](const JsonView& body) {
    allow_only(body, {"state", "note"});
    const std::string state = body["state"].text();
    if (state != "upheld" && state != "dismissed") {
      body["state"].fail(R"(must be "upheld" or "dismissed")");
    }
    ask.set_upheld(state == "upheld");
    ask.set_note(optional_line(body, "note"));
  });
  call.backends.reports.call(&v1::Reports::Stub::CloseReport, ask);
  return json_response(Json::object());
}

}  // namespace

std::vector<Route> report_routes() {
  const auto add = [limits = std::make_shared<ReportLimits>()](const Call& call) {
    return add_report(call, *limits);
  };
  return {{"POST", "/api/v1/reports", Access::player, add},
          {"GET", "/api/v1/reports", Access::moderator, list_reports},
          {"PATCH", "/api/v1/reports/{id}", Access::moderator, close_report}};
}

Json own_reports(const Call& call) {
  v1::ListOwnReportsRequest ask;
  ask.set_player_id(call.player_id());
  const auto own = call.backends.reports.call(&v1::Reports::Stub::ListOwnReports, ask);
  Json reports = Json::array();
  for (const v1::OwnReport& report : own.reports()) {
    reports.push_back({{"kind", report.kind()},
                       {"name", report.name()},
                       {"track", report.track()},
                       {"reason", report.reason()},
                       {"at", timestamp(report.at_ms())},
                       {"state", report.state()}});
  }
  return reports;
}

}  // namespace hairpin::gateway
