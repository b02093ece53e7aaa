#include "services/gateway/publicity.hpp"

#include <nlohmann/json.hpp>
#include <spdlog/spdlog.h>

#include "core/base/text.hpp"
#include "core/physics/time_step.hpp"
#include "core/wire/packet.hpp"
#include "transport/bounded_call.hpp"
#include "transport/cancellation.hpp"
#include "transport/resolver.hpp"

namespace hairpin::gateway {
namespace {

/// Returns how long the listing lasts. Throws Error with the directory's reason if it refuses.
std::chrono::seconds announce_from(const Address& directory, const std::string& ip,
                                   const std::string& url) {
  const transport::HttpReply reply = transport::bounded_call(
      directory, ip, {"/api/v1/directory", {}, dump_json({{"url", url}}), "POST"});
  const Json parsed = parse_json(reply.body, "The directory's answer");
  const JsonView answer(parsed, "The directory's answer");
  if (reply.status != 200) {
    throw Error("{}", answer["error"]["message"].text());
  }
  return std::chrono::seconds(answer["expires_s"].integer(3, 3600));
}

/// Tries each of the directory's addresses, since the URL may be served over only one of IPv4 and
/// IPv6, and the directory lists only what the announcing address serves.
std::chrono::seconds announce_listing(const Address& directory, const std::string& url) {
  std::string faults;
  for (const std::string& ip : transport::resolve_host(directory.host)) {
    try {
      return announce_from(directory, ip, url);
    } catch (const Error& error) {
      transport::throw_if_cancelled();
      faults += fmt::format(" {}", error.what());
    }
  }
  throw Error("{}", trimmed(faults));
}

}  // namespace

void PublicitySettings::add_to(services::Options& options) {
  options.add("server-name", name, "What players see in a list of servers");
  options.add("announce-to", announce_to, "The URL of a directory that should list this server");
  options.add("public-url", public_url, "This server's URL, as that directory should list it");
  options.add("hide-on-lan", hide_on_lan, "Do not answer games that search the local network");
}

OwnListing::OwnListing(const Backends& backends, const PublicitySettings& settings)
    : backends_(backends),
      listing_{settings.name, "", 0, wire::protocol_version, physics::version} {
  transport::check_server_name(settings.name);
  if (!settings.announce_to.empty()) {
    if (settings.public_url.empty()) {
      throw Error("announce-to needs public-url, which is the URL that players should use.");
    }
    listing_.url = transport::listed_url(settings.public_url);
  }
}

transport::Listing OwnListing::current() {
  const auto now = std::chrono::steady_clock::now();
  if (const std::lock_guard lock(mutex_); now < count_expires_) {
    return listing_;
  }
  const auto online = backends_.social.call(&v1::Social::Stub::ListOnline, v1::ListOnlineRequest(),
                                            std::chrono::seconds(2));
  const std::lock_guard lock(mutex_);
  listing_.players = online.count();
  count_expires_ = now + std::chrono::seconds(2);
  return listing_;
}

Publicity::Publicity(OwnListing& listing, const PublicitySettings& settings, const Address& listen)
    : listing_(listing) {
  if (!settings.hide_on_lan) {
    answer_local_network(listen);
  }
  if (!settings.announce_to.empty()) {
    announcing_.emplace(
        "Announcing", std::chrono::milliseconds(250),
        [this, directory = parse_server_url(settings.announce_to)](const std::stop_token& stop) {
          const transport::CancelScope scope(stop);
          announce_if_due(directory);
        });
  }
}

void Publicity::answer_local_network(const Address& listen) {
  const std::string ip = transport::resolve_udp_host(listen.host);
  const services::Networks loopback("127.0.0.0/8, ::1");
  if (loopback.contain(services::parse_ip(ip).value_or(services::IpAddress()))) {
    return;
  }
  const auto describe = [this](const std::string& sender) -> std::optional<transport::Listing> {
    if (answers_.try_spend(sender) != RateLimit::Clock::duration::zero()) {
      return std::nullopt;
    }
    return listing_.current();
  };
  try {
    responder_.emplace(Address{ip, listen.port}, describe);
  } catch (const Error& error) {
    spdlog::warn("Games will not find this server on the local network. {}", error.what());
    return;
  }
  answering_.emplace("Answering the local network", std::chrono::milliseconds(100),
                     [this] { responder_->answer_waiting(); });
}

void Publicity::announce_if_due(const Address& directory) {
  const auto now = std::chrono::steady_clock::now();
  if (now < announcement_due_) {
    return;
  }
  const std::string url = listing_.current().url;
  try {
    // At a third of its life, a listing outlasts one lost announcement.
    announcement_due_ = now + announce_listing(directory, url) / 3;
    retry_pause_ = std::chrono::seconds(2);
    if (std::exchange(last_outcome_, "listed") != "listed") {
      spdlog::info("The directory {} lists this server as {}.", directory.url(), url);
    }
  } catch (const transport::Cancelled&) {
    // The gateway is stopping.
  } catch (const Error& error) {
    announcement_due_ = now + retry_pause_;
    retry_pause_ = std::min(2 * retry_pause_, std::chrono::seconds(120));
    if (std::exchange(last_outcome_, error.what()) != error.what()) {
      spdlog::warn("The directory {} has not listed this server. {}", directory.url(),
                   error.what());
    }
  }
}

}  // namespace hairpin::gateway
