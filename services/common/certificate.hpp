#pragma once

#include <array>
#include <filesystem>

#include "transport/tls.hpp"

namespace hairpin::services {

/// A server's TLS certificate, read again when its files change. Certificates last a few months,
/// and renewing one should not take a restart.
class Certificate {
 public:
  /// With an empty `file` there is no TLS. Throws Error if the files cannot be used.
  Certificate(std::filesystem::path file, std::filesystem::path key);

  /// Null if there is no TLS.
  const transport::TlsContext& current();

 private:
  using Times = std::array<std::filesystem::file_time_type, 2>;

  Times last_written() const;

  std::filesystem::path file_;
  std::filesystem::path key_;
  Times written_;
  transport::TlsContext tls_;
};

}  // namespace hairpin::services
