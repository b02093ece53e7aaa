#pragma once

#include <array>
#include <filesystem>
#include <mutex>
#include <string>

#include "transport/tls.hpp"

namespace hairpin::services {

/// A server's TLS certificate, read again when its files change. Certificates last a few months,
/// and renewing one should not take a restart. Safe to share between threads.
class Certificate {
 public:
  /// With an empty `file`, a self-signed one is made from `secret`. Throws Error if the files
  /// cannot be used.
  Certificate(std::filesystem::path file, std::filesystem::path key, std::string_view secret);

  transport::TlsContext current();

  /// "SHA256:" and the unpadded base64 of the public key's hash, as clients show it.
  std::string fingerprint();

 private:
  using Times = std::array<std::filesystem::file_time_type, 2>;

  Times last_written() const;

  std::filesystem::path file_;
  std::filesystem::path key_;
  std::mutex mutex_;
  Times written_;
  transport::TlsContext tls_;
};

}  // namespace hairpin::services
