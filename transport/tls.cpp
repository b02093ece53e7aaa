#include "transport/tls.hpp"

#include <array>
#include <vector>

#include <boost/asio/ssl/context.hpp>
#include <openssl/sha.h>

#include "core/base/error.hpp"
#include "platform/files.hpp"

namespace hairpin::transport {
namespace {

using boost::asio::ssl::context;

TlsContext modern_context(context::method method) {
  auto tls = std::make_shared<context>(method);
  SSL_CTX_set_min_proto_version(tls->native_handle(), TLS1_2_VERSION);
  return tls;
}

}  // namespace

std::string key_fingerprint(const x509_st& certificate) {
  const X509_PUBKEY* key = X509_get_X509_PUBKEY(&certificate);
  std::vector<unsigned char> der(std::max(i2d_X509_PUBKEY(key, nullptr), 0));
  unsigned char* end = der.data();
  if (der.empty() || i2d_X509_PUBKEY(key, &end) <= 0) {
    throw Error("The certificate's key cannot be read.");
  }
  std::array<unsigned char, SHA256_DIGEST_LENGTH> hash{};
  SHA256(der.data(), der.size(), hash.data());
  std::array<unsigned char, 45> base64{};  // 43 characters, one of padding, and a NUL.
  EVP_EncodeBlock(base64.data(), hash.data(), SHA256_DIGEST_LENGTH);
  return "SHA256:" + std::string(base64.begin(), base64.end() - 2);
}

TlsContext server_tls(const std::filesystem::path& certificate, const std::filesystem::path& key) {
  TlsContext tls = modern_context(context::tls_server);
  // Without this, OpenSSL would ask for a password at the terminal.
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
    return tls;
  }();
  return shared;
}

}  // namespace hairpin::transport
