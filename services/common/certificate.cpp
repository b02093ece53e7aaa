#include "services/common/certificate.hpp"

#include <utility>

#include <boost/asio/ssl/context.hpp>
#include <spdlog/spdlog.h>

#include "core/base/bytes.hpp"
#include "services/common/self_signed.hpp"

namespace hairpin::services {

Certificate::Certificate(std::filesystem::path file, std::filesystem::path key,
                         std::string_view secret)
    : file_(std::move(file)),
      key_(std::move(key)),
      written_(last_written()),
      tls_(file_.empty() ? self_signed_tls(secret) : transport::server_tls(file_, key_)) {}

transport::TlsContext Certificate::current() {
  const std::lock_guard lock(mutex_);
  const Times written = file_.empty() ? written_ : last_written();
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

std::string Certificate::fingerprint() {
  const transport::TlsContext tls = current();
  return transport::key_fingerprint(*SSL_CTX_get0_certificate(tls->native_handle()));
}

Certificate::Times Certificate::last_written() const {
  std::error_code ignored;
  return {last_write_time(file_, ignored), last_write_time(key_, ignored)};
}

}  // namespace hairpin::services
