#include "services/common/certificate.hpp"

#include <utility>

#include <spdlog/spdlog.h>

#include "core/base/error.hpp"

namespace hairpin::services {

Certificate::Certificate(std::filesystem::path file, std::filesystem::path key)
    : file_(std::move(file)), key_(std::move(key)) {
  if (!file_.empty()) {
    written_ = last_written();
    tls_ = transport::server_tls(file_, key_);
  }
}

const transport::TlsContext& Certificate::current() {
  const Times written = tls_ ? last_written() : written_;
  if (std::exchange(written_, written) != written) {
    try {
      tls_ = transport::server_tls(file_, key_);
      spdlog::info("Using the new certificate in {}.", file_.string());
    } catch (const Error& error) {
      spdlog::warn("Keeping the old certificate. {}", error.what());
    }
  }
  return tls_;
}

Certificate::Times Certificate::last_written() const {
  std::error_code ignored;
  return {last_write_time(file_, ignored), last_write_time(key_, ignored)};
}

}  // namespace hairpin::services
