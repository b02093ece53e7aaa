#include "transport/known_servers.hpp"

#include <algorithm>
#include <mutex>

#include "platform/file_lock.hpp"
#include "platform/files.hpp"
#include "platform/folders.hpp"
#include "transport/cancellation.hpp"
#include "transport/server_list.hpp"

namespace hairpin::transport {
namespace {

std::filesystem::path list_file() {
  return user_config_folder() / "known_servers";
}

/// Reading needs no lock, since the file is replaced in one step.
ServerList read_list() {
  const std::filesystem::path file = list_file();
  std::error_code fault;
  const bool absent = !std::filesystem::exists(file, fault) && !fault;
  return {absent ? "" : read_file(file, mebibyte), file.string()};
}

/// A writer holds this lock from reading the list to writing it, so that no other's pin is lost.
platform::FileLock lock_list() {
  constexpr int most_tries = 2000;
  const std::string file = list_file().string() + ".lock";
  platform::FileLock lock(file);
  for (int tries = 0; !lock.try_lock(); ++tries) {
    if (tries == most_tries) {
      throw Error("Cannot lock {}: another program holds it.", file);
    }
    cancellable_sleep(std::chrono::milliseconds(5));
  }
  return lock;
}

enum class Known { keep, replace };

/// Returns the keys that the server had.
std::vector<std::string> save_key(const Address& server, const std::string& key, Known known) {
  try {
    const platform::FileLock lock = lock_list();
    ServerList list = read_list();
    std::vector<std::string> keys = list.keys_of(server);
    if (keys.empty() || known == Known::replace) {
      list.set_key(server, key);
      write_file(list_file(), list.text(), Readers::owner);
    }
    return keys;
  } catch (const Error& error) {
    throw_if_cancelled();
    throw Error(
        "The key of {} cannot be saved, so a change of it would go unnoticed. {} Mend that, or "
        "name another folder in XDG_CONFIG_HOME.",
        server.url(), error.what());
  }
}

/// Records that an authority vouched for the server. A failure is only reported, because the
/// certificate is good whatever the file says. That cannot let a self-signed key in, since pinning
/// one needs the same file.
void note_authority(const Address& server) {
  try {
    const std::string key(by_authority);
    if (std::ranges::count(read_list().keys_of(server), key) == 0) {
      save_key(server, key, Known::replace);
    }
  } catch (const Error& error) {
    throw_if_cancelled();
    static std::once_flag told;
    std::call_once(told, [&] { fmt::print(stderr, "{}\n", error.what()); });
  }
}

std::string first_pin(const std::vector<std::string>& keys) {
  const auto found =
      std::ranges::find_if(keys, [](const std::string& key) { return key != by_authority; });
  return found == keys.end() ? "" : *found;
}

std::string trust_command(const Address& server, const PeerKey& offered) {
  return fmt::format("hairpin trust {} {}", Address{server.host, server.port, server.tls}.url(),
                     offered.fingerprint);
}

std::string describe_change(const std::string& known, const PeerKey& offered) {
  return known.empty()
             ? fmt::format(
                   "It had an authority's certificate, and now has the key {}, which none "
                   "vouches for ({}).",
                   offered.fingerprint, offered.fault)
             : fmt::format("It was {}, and is now {}.", known, offered.fingerprint);
}

}  // namespace

KeyChanged::KeyChanged(const Address& server, const std::string& known, const PeerKey& offered)
    : Error(
          "The key of {} has changed, so nothing was sent to it. {} Its host may have set it up "
          "afresh, or someone may be posing as it. If the host confirms the new key, choose Server "
          "and then Connect in the game, or run: {}",
          server.url(), describe_change(known, offered), trust_command(server, offered)),
      known_(known.empty() ? "an authority's certificate" : known),
      offered_(offered.fingerprint) {}

void check_server_key(const Address& server, const PeerKey& offered) {
  if (offered.fault.empty()) {
    note_authority(server);
    return;
  }
  std::vector<std::string> keys = read_list().keys_of(server);
  if (keys.empty() && !server.tls) {
    // Another thread or process may get there first, and then its pin is the one that counts.
    keys = save_key(server, offered.fingerprint, Known::keep);
    if (keys.empty()) {
      fmt::print(stderr, "{} is new, and is known from now on by its key, {}\n", server.url(),
                 offered.fingerprint);
      return;
    }
  }
  if (std::ranges::count(keys, offered.fingerprint) > 0) {
    return;
  }
  if (server.tls && first_pin(keys).empty()) {
    throw Error(
        "The certificate of {} is not trusted: {}. To trust one of your own, name its file in "
        "SSL_CERT_FILE. Or, if the host confirms this key, run: {}",
        server.url(), offered.fault, trust_command(server, offered));
  }
  throw KeyChanged(server, first_pin(keys), offered);
}

void pin_server_key(const Address& server, const std::string& fingerprint) {
  save_key(server, parse_fingerprint(fingerprint), Known::replace);
}

std::string pinned_server_key(const Address& server) {
  try {
    return first_pin(read_list().keys_of(server));
  } catch (const Error&) {
    return "";  // A server that needs its pin has already failed with this error.
  }
}

}  // namespace hairpin::transport
