#pragma once

// The operator's webhooks. A URL's path and query are a secret, so no result or error holds them.
// Each call throws Refusal for a bad setting, or an id that no webhook has.

#include <hairpin/v1/reports.pb.h>

#include "services/common/postgres.hpp"

namespace hairpin::leaderboard {

inline constexpr int most_webhooks = 10;

v1::ListWebhooksResponse list_webhooks(services::Database& database);
v1::Webhook add_webhook(services::Database& database, const v1::AddWebhookRequest& request);

/// Waiting messages of an event that it no longer gets are deleted.
v1::Webhook change_webhook(services::Database& database, const std::string& id,
                           const v1::WebhookChange& change);

void remove_webhook(services::Database& database, const std::string& id);
v1::Webhook test_webhook(services::Database& database, const std::string& id);

}  // namespace hairpin::leaderboard
