#include "transport/tls.hpp"

#include <boost/asio/ssl/context.hpp>

#include "core/base/error.hpp"
#include "core/base/files.hpp"

namespace hairpin::transport {
namespace {

using boost::asio::ssl::context;

TlsContext modern_context(context::method method) {
  auto tls = std::make_shared<context>(method);
  SSL_CTX_set_min_proto_version(tls->native_handle(), TLS1_2_VERSION);
  return tls;
}

}  // namespace

TlsContext server_tls(const std::filesystem::path& certificate, const std::filesystem::path& key) {
  TlsContext tls = modern_context(context::tls_server);
  // Or OpenSSL would ask at the terminal.
  tls->set_password_callback([](std::size_t, context::password_purpose) { return std::string(); });
  boost::system::error_code fault;
  tls->use_certificate_chain(boost::asio::buffer(read_file(certificate, mebibyte)), fault);
  if (fault) {
    throw Error("{} is not a certificate in PEM format.", certificate.string());
  }
  tls->use_private_key(boost::asio::buffer(read_file(key, mebibyte)), context::pem, fault);
  if (fault || SSL_CTX_check_private_key(tls->native_handle()) != 1) {
    throw Error("{} is not the key of {}, in PEM format and with no passphrase.", key.string(),
                certificate.string());
  }
  return tls;
}

TlsContext client_tls() {
  static const TlsContext shared = [] {
    TlsContext tls = modern_context(context::tls_client);
    tls->set_default_verify_paths();
    tls->set_verify_mode(context::verify_peer);
    return tls;
  }();
  return shared;
}

}  // namespace hairpin::transport
