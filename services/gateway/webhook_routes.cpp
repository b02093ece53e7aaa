// The operator's webhooks.

#include <nlohmann/json.hpp>

#include "services/gateway/api_json.hpp"
#include "services/gateway/call.hpp"

namespace hairpin::gateway {
namespace {

using services::HttpResponse;
using services::json_response;
using Webhooks = v1::Webhooks::Stub;

Json webhook_json(const v1::Webhook& webhook) {
  Json last;
  if (webhook.tried_at_ms() > 0) {
    last = {{"at", timestamp(webhook.tried_at_ms())},
            {"delivered", webhook.delivered()},
            {"outcome", webhook.outcome()}};
  }
  return {{"id", webhook.id()},
          {"label", webhook.label()},
          {"origin", webhook.origin()},
          {"site_url", webhook.site_url()},
          {"events", std::vector(webhook.events().begin(), webhook.events().end())},
          {"waiting", webhook.waiting()},
          {"dropped", webhook.dropped()},
          {"stopped", webhook.stopped()},
          {"last", last}};
}

v1::WebhookChange read_webhook_change(const JsonView& body) {
  v1::WebhookChange change;
  if (body.has("label")) {
    change.set_label(optional_line(body, "label"));
  }
  if (body.has("site_url")) {
    change.set_site_url(optional_line(body, "site_url"));
  }
  if (body.has("events")) {
    v1::WebhookChange::Events& events = *change.mutable_events();
    for (const JsonView& event : body["events"].items(0, 3)) {
      events.add_names(event.text());
    }
  }
  return change;
}

HttpResponse list_webhooks(const Call& call) {
  const auto list = call.backends.webhooks.call(&Webhooks::ListWebhooks, v1::ListWebhooksRequest());
  Json webhooks = Json::array();
  for (const v1::Webhook& webhook : list.webhooks()) {
    webhooks.push_back(webhook_json(webhook));
  }
  return json_response({{"webhooks", webhooks}});
}

HttpResponse add_webhook(const Call& call) {
  v1::AddWebhookRequest ask;
  call.read_body([&](const JsonView& body) {
    allow_only(body, {"url", "events", "label", "site_url"});
    ask.set_url(body["url"].text());
    *ask.mutable_settings() = read_webhook_change(body);
    if (ask.settings().events().names().empty()) {
      body.fail(R"(must have "events", with at least one of: results, records, reports)");
    }
  });
  return json_response(
      webhook_json(call.backends.webhooks.call(&Webhooks::AddWebhook, ask).webhook()), 201);
}

HttpResponse change_webhook(const Call& call) {
  v1::ChangeWebhookRequest ask;
  ask.set_id(call.path.at("id"));
  call.read_body([&](const JsonView& body) {
    allow_only(body, {"events", "label", "site_url"});
    *ask.mutable_change() = read_webhook_change(body);
  });
  return json_response(
      webhook_json(call.backends.webhooks.call(&Webhooks::ChangeWebhook, ask).webhook()));
}

HttpResponse remove_webhook(const Call& call) {
  v1::RemoveWebhookRequest ask;
  ask.set_id(call.path.at("id"));
  call.backends.webhooks.call(&Webhooks::RemoveWebhook, ask);
  return json_response(Json::object());
}

HttpResponse test_webhook(const Call& call) {
  v1::TestWebhookRequest ask;
  ask.set_id(call.path.at("id"));
  return json_response(
      webhook_json(call.backends.webhooks.call(&Webhooks::TestWebhook, ask).webhook()));
}

}  // namespace

std::vector<Route> webhook_routes() {
  return {{"GET", "/api/v1/operator/webhooks", Access::server_operator, list_webhooks},
          {"POST", "/api/v1/operator/webhooks", Access::server_operator, add_webhook},
          {"PATCH", "/api/v1/operator/webhooks/{id}", Access::server_operator, change_webhook},
          {"DELETE", "/api/v1/operator/webhooks/{id}", Access::server_operator, remove_webhook},
          {"POST", "/api/v1/operator/webhooks/{id}/test", Access::server_operator, test_webhook}};
}

}  // namespace hairpin::gateway
