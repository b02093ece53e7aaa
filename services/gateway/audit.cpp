#include "services/gateway/audit.hpp"

#include <nlohmann/json.hpp>
#include <spdlog/spdlog.h>

#include "core/base/digest.hpp"
#include "core/base/text.hpp"
#include "services/common/clock.hpp"
#include "services/common/http_server.hpp"

namespace hairpin::gateway {
namespace {

constexpr std::chrono::seconds audit_deadline{2};
constexpr std::string_view hidden_value = "(hidden)";

bool names_a_secret(const std::string& key) {
  constexpr std::array<std::string_view, 7> words{"password", "token", "secret", "code",
                                                  "key",      "url",   "webhook"};
  const std::string plain = lower_case(key);
  return std::ranges::any_of(
      words, [&](std::string_view word) { return plain.find(word) != std::string::npos; });
}

std::string without_secret_words(std::string_view text) {
  constexpr std::size_t shortest_token = 48;
  constexpr std::size_t longest_kept = 400;
  std::string kept;
  while (!text.empty() && kept.size() < longest_kept) {
    const std::string_view word = text.substr(0, text.find(' '));
    text.remove_prefix(std::min(word.size() + 1, text.size()));
    const bool is_ascii = std::cmp_equal(count_characters(word), word.size());
    const bool hide = word.find("://") != std::string_view::npos ||
                      word.size() >= (is_ascii ? shortest_token : 3 * longest_kept);
    kept += hide ? hidden_value : word;
    kept += text.empty() ? "" : " ";
  }
  return text.empty() ? kept : kept + "…";
}

Json without_secrets(const Json& value) {
  if (value.is_string()) {
    return without_secret_words(value.get<std::string>());
  }
  Json kept = value.is_object() ? Json::object() : value;
  if (value.is_object()) {
    for (const auto& item : value.items()) {
      kept[without_secret_words(item.key())] =
          names_a_secret(item.key()) ? Json(hidden_value) : without_secrets(item.value());
    }
  } else if (value.is_array()) {
    for (Json& item : kept) {
      item = without_secrets(item);
    }
  }
  return kept;
}

/// An empty object, unless the body is a JSON object.
Json object_in(std::string_view body) {
  try {
    Json parsed =
        body.size() <= services::max_request_bytes ? parse_json(body, "The body") : Json();
    return parsed.is_object() ? parsed : Json::object();
  } catch (const Error&) {
    return Json::object();
  }
}

v1::AuditEntry new_audit_entry(const Route& route, const Call& call) {
  constexpr std::string_view prefix = "/api/v1";
  v1::AuditEntry entry;
  entry.set_at_ms(services::unix_milliseconds());
  entry.set_action(
      fmt::format("{} {}", route.method,
                  route.path.substr(route.path.starts_with(prefix) ? prefix.size() : 0)));
  entry.set_details("{}");
  entry.set_address(
      services::subscriber_of(services::client_address(call.request, call.limits.proxies())));
  return entry;
}

}  // namespace

std::string audit_details(const std::map<std::string, std::string>& path, std::string_view body) {
  constexpr std::size_t most_bytes = 2000;
  Json details = without_secrets(object_in(body));
  if (dump_json(details).size() > most_bytes) {
    details = {{"body", "(too long to keep)"}};
  }
  // A body may have a "name" of its own, as when a player is renamed.
  for (const auto& [key, value] : path) {
    details[key == "name" ? "called" : key] =
        names_a_secret(key) ? std::string(hidden_value) : without_secret_words(value);
  }
  return dump_json(details);
}

Audit::Audit(const Backends& backends)
    : backends_(backends),
      worker_("Sending acts to the audit log", std::chrono::seconds(1), [this] { send_unsent(); }) {
}

v1::AuditEntry Audit::begin_act(const Route& route, const Call& call) const {
  v1::AuditEntry entry = new_audit_entry(route, call);
  entry.set_kind("act");
  *entry.mutable_actor() = call.caller.player();
  entry.set_role(call.caller.role());
  if (call.path.contains("name") || route.acts_on_name_in_body) {
    *entry.mutable_subject() = named_player(call);
  }
  entry.set_details(audit_details(call.path, call.request.body));
  return entry;
}

void Audit::end_act(v1::AuditEntry entry, const services::HttpResponse& response) {
  constexpr std::size_t most_unsent = 10'000;
  // Only an error's code is kept, since its message may quote what was sent.
  entry.set_outcome(
      response.status < 400
          ? "done"
          : object_in(response.body).value("error", Json::object()).value("code", "refused"));
  v1::RecordAuditRequest record;
  record.set_key(to_hex(secure_random(16)));
  *record.mutable_entry() = std::move(entry);
  if (send(record)) {
    return;
  }
  const v1::AuditEntry& act = record.entry();
  spdlog::warn("The audit log will be late with {} {} by {} from {}: {}.", act.action(),
               act.details(), act.actor().id().empty() ? "the operator's token" : act.actor().id(),
               act.address(), act.outcome());
  const std::lock_guard lock(mutex_);
  if (unsent_.size() < most_unsent) {
    unsent_.push_back(std::move(record));
  }
}

void Audit::note_failed_sign_in(const Route& route, const Call& call,
                                std::string_view outcome) const {
  // Like failures within the same ten minutes share an entry.
  constexpr std::int64_t period_ms = 600'000;
  v1::RecordAuditRequest record;
  v1::AuditEntry& entry = *record.mutable_entry() = new_audit_entry(route, call);
  entry.set_kind("failed_sign_in");
  entry.set_outcome(std::string(outcome));
  if (!route.wrong_secret.empty()) {
    *entry.mutable_subject() = named_player(call);
  }
  record.set_key(to_hex(digest(fmt::format("{} {} {} {}", entry.at_ms() / period_ms,
                                           entry.address(), entry.subject().id(), outcome))));
  send(record);
}

/// The player whom the path, or else the body, gives as "name". Empty if there is none.
v1::Player Audit::named_player(const Call& call) const {
  const Json name = call.path.contains("name") ? Json(call.path.at("name"))
                                               : object_in(call.request.body).value("name", Json());
  if (!name.is_string()) {
    return {};
  }
  v1::FindPlayerRequest ask;
  ask.set_name(name.get<std::string>());
  try {
    return backends_.lobby.call(&v1::Lobby::Stub::FindPlayer, ask, audit_deadline).player();
  } catch (const Error&) {
    return {};
  }
}

bool Audit::send(const v1::RecordAuditRequest& record) const {
  try {
    backends_.staff.call(&v1::Staff::Stub::RecordAudit, record, audit_deadline);
    return true;
  } catch (const Error&) {
    return false;
  }
}

void Audit::send_unsent() {
  std::unique_lock lock(mutex_);
  while (!unsent_.empty()) {
    const v1::RecordAuditRequest oldest = unsent_.front();
    lock.unlock();
    if (!send(oldest)) {
      return;
    }
    lock.lock();
    unsent_.pop_front();
  }
}

}  // namespace hairpin::gateway
