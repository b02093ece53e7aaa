#include "transport/stream.hpp"

#include <boost/asio/ssl/stream.hpp>

namespace hairpin::transport {

namespace asio = boost::asio;
namespace beast = boost::beast;

struct Stream::Tls {
  asio::ssl::stream<beast::tcp_stream&> stream;
};

Stream::Stream(asio::ip::tcp::socket socket)
    : tcp_(std::make_unique<beast::tcp_stream>(std::move(socket))) {}

Stream::Stream(Stream&& other) noexcept = default;
Stream::~Stream() = default;

void Stream::start_tls(const TlsContext& context, const std::string& host, Done done) {
  tls_ = std::make_unique<Tls>(Tls{{*tcp_, *context}});
  SSL* ssl = tls_->stream.native_handle();
  if (!host.empty() && X509_VERIFY_PARAM_set1_ip_asc(SSL_get0_param(ssl), host.c_str()) != 1) {
    SSL_set1_host(ssl, host.c_str());
    SSL_set_tlsext_host_name(ssl, host.c_str());
  }
  tls_->stream.async_handshake(
      host.empty() ? asio::ssl::stream_base::server : asio::ssl::stream_base::client,
      [done = std::move(done)](beast::error_code fault) { done(fault, 0); });
}

std::string Stream::certificate_fault() const {
  const long result = tls_ ? SSL_get_verify_result(tls_->stream.native_handle()) : X509_V_OK;
  return result == X509_V_OK ? "" : X509_verify_cert_error_string(result);
}

void Stream::read(const std::vector<asio::mutable_buffer>& buffers, Done done) {
  if (tls_) {
    tls_->stream.async_read_some(buffers, std::move(done));
  } else {
    tcp_->async_read_some(buffers, std::move(done));
  }
}

void Stream::write(const std::vector<asio::const_buffer>& buffers, Done done) {
  if (tls_) {
    tls_->stream.async_write_some(buffers, std::move(done));
  } else {
    tcp_->async_write_some(buffers, std::move(done));
  }
}

}  // namespace hairpin::transport
