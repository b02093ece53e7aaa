#include "services/common/self_signed.hpp"

#include <boost/asio/ssl/context.hpp>
#include <openssl/x509v3.h>

#include "core/base/bytes.hpp"
#include "core/base/digest.hpp"

namespace hairpin::services {
namespace {

using PrivateKey = std::unique_ptr<EVP_PKEY, decltype(&EVP_PKEY_free)>;
using SignedCertificate = std::unique_ptr<X509, decltype(&X509_free)>;

void require_openssl(bool succeeded) {
  if (!succeeded) {
    throw Error("OpenSSL could not make a certificate. Give one with --tls-certificate.");
  }
}

/// Players pin this key, so nothing in how it is derived may ever change.
PrivateKey derive_key(std::string_view secret) {
  // Anyone can test a guess at the secret against the public key, so the derivation is a slow one.
  constexpr int rounds = 100'000;
  constexpr std::string_view purpose = "Hairpin gateway TLS key 1";
  Bytes scalar(32, '\0');
  require_openssl(PKCS5_PBKDF2_HMAC(secret.data(), static_cast<int>(secret.size()),
                                    unsigned_data(purpose), static_cast<int>(purpose.size()),
                                    rounds, EVP_sha256(), static_cast<int>(scalar.size()),
                                    writable_data(scalar)) == 1);
  scalar[0] = static_cast<char>(scalar[0] & 0x7F);  // Keeps it below the order of the curve.
  // An ECPrivateKey (RFC 5915) on P-256. OpenSSL works out the public half as it reads one.
  const Bytes der = from_hex("30310201010420") + scalar + from_hex("a00a06082a8648ce3d030107");
  const unsigned char* start = unsigned_data(der);
  PrivateKey key(d2i_PrivateKey(EVP_PKEY_EC, nullptr, &start, static_cast<long>(der.size())),
                 EVP_PKEY_free);
  require_openssl(key != nullptr);
  return key;
}

SignedCertificate sign_own_certificate(EVP_PKEY* key) {
  SignedCertificate owned(X509_new(), X509_free);
  X509* certificate = owned.get();
  X509_NAME* name = X509_get_subject_name(certificate);
  // Each signature differs, and Firefox refuses two certificates with one issuer and serial number.
  const auto serial = from_bytes<std::uint64_t>(secure_random(sizeof(std::uint64_t)));
  require_openssl(
      X509_set_version(certificate, X509_VERSION_3) == 1 &&
      ASN1_INTEGER_set_uint64(X509_get_serialNumber(certificate), serial) == 1 &&
      ASN1_TIME_set_string_X509(X509_getm_notBefore(certificate), "20000101000000Z") == 1 &&
      ASN1_TIME_set_string_X509(X509_getm_notAfter(certificate), "99991231235959Z") == 1 &&
      X509_NAME_add_entry_by_txt(name, "CN", MBSTRING_ASC, unsigned_data("Hairpin"), -1, -1, 0) ==
          1 &&
      X509_set_issuer_name(certificate, name) == 1 && X509_set_pubkey(certificate, key) == 1 &&
      X509_sign(certificate, key, EVP_sha256()) > 0);
  return owned;
}

}  // namespace

transport::TlsContext self_signed_tls(std::string_view secret) {
  using boost::asio::ssl::context;
  const PrivateKey key = derive_key(secret);
  auto tls = std::make_shared<context>(context::tls_server);
  SSL_CTX* native = tls->native_handle();
  require_openssl(SSL_CTX_set_min_proto_version(native, TLS1_2_VERSION) == 1 &&
                  SSL_CTX_use_certificate(native, sign_own_certificate(key.get()).get()) == 1 &&
                  SSL_CTX_use_PrivateKey(native, key.get()) == 1);
  return tls;
}

}  // namespace hairpin::services
