// OpenSSL is driven through memory buffers that exist only while they hold something. Asio's own
// TLS stream keeps about 70 KiB of them for each connection, which is most of what an idle one
// costs.

#include "transport/stream.hpp"

#include <boost/asio/post.hpp>
#include <boost/asio/ssl/context.hpp>
#include <boost/asio/ssl/error.hpp>
#include <boost/asio/write.hpp>

#include "core/base/error.hpp"

namespace hairpin::transport {

namespace asio = boost::asio;
namespace beast = boost::beast;

/// After the handshake a read never writes and a write never reads, so one of each can be under
/// way.
struct Stream::Tls {
  Tls(beast::tcp_stream& given, SSL_CTX* context) : tcp(given), ssl(SSL_new(context), SSL_free) {
    SSL_set_bio(ssl.get(), BIO_new(BIO_s_mem()), BIO_new(BIO_s_mem()));
    SSL_set_mode(ssl.get(), SSL_MODE_RELEASE_BUFFERS);
    SSL_set_options(ssl.get(), SSL_OP_NO_RENEGOTIATION);
  }

  /// Turns the `result` of an OpenSSL call into an error code, which is `would_block` if the call
  /// needs more input.
  beast::error_code fault_of(int result) const {
    const int error = SSL_get_error(ssl.get(), result);
    const auto reason = static_cast<int>(ERR_get_error());
    ERR_clear_error();
    if (error == SSL_ERROR_NONE) {
      return {};
    }
    if (error == SSL_ERROR_WANT_READ) {
      return asio::error::would_block;
    }
    return reason == 0 ? beast::error_code(asio::error::eof)
                       : beast::error_code(reason, asio::error::get_ssl_category());
  }

  /// Reads more input from the socket, using `scratch` as the buffer.
  void take_input(asio::mutable_buffer scratch, std::function<void(beast::error_code)> then) {
    tcp.async_read_some(scratch, [this, scratch, then = std::move(then)](beast::error_code fault,
                                                                         std::size_t size) {
      if (!fault) {
        BIO_write(SSL_get_rbio(ssl.get()), scratch.data(), static_cast<int>(size));
      }
      then(fault);
    });
  }

  void send_output(std::function<void(beast::error_code)> then) {
    const auto bytes =
        std::make_shared<std::string>(BIO_ctrl_pending(SSL_get_wbio(ssl.get())), '\0');
    BIO_read(SSL_get_wbio(ssl.get()), bytes->data(), static_cast<int>(bytes->size()));
    if (SSL_is_init_finished(ssl.get()) == 1) {
      SSL_set0_wbio(ssl.get(), BIO_new(BIO_s_mem()));  // A buffer never shrinks, so replace it.
    }
    asio::async_write(
        tcp, asio::buffer(*bytes),
        [bytes, then = std::move(then)](beast::error_code fault, std::size_t) { then(fault); });
  }

  void shake_hands(const Done& done) {
    const beast::error_code outcome = fault_of(SSL_do_handshake(ssl.get()));
    send_output([this, outcome, done](beast::error_code fault) {
      if (fault || outcome != asio::error::would_block) {
        return done(fault && (!outcome || outcome == asio::error::would_block) ? fault : outcome,
                    0);
      }
      const auto scratch = std::make_shared<std::array<char, 2048>>();
      take_input(asio::buffer(*scratch), [this, scratch, done](beast::error_code failed) {
        failed ? done(failed, 0) : shake_hands(done);
      });
    });
  }

  void read(asio::mutable_buffer buffer, const Done& done) {
    std::size_t size = 0;
    const beast::error_code outcome =
        buffer.size() == 0 ? beast::error_code()
                           : fault_of(SSL_read_ex(ssl.get(), buffer.data(), buffer.size(), &size));
    if (outcome == asio::error::would_block) {
      take_input(buffer, [this, buffer, done](beast::error_code fault) {
        fault ? done(fault, 0) : read(buffer, done);
      });
    } else {
      asio::post(tcp.get_executor(), [=] { done(outcome, size); });
    }
  }

  void write(const std::vector<asio::const_buffer>& buffers, const Done& done) {
    std::string record(std::min<std::size_t>(asio::buffer_size(buffers), SSL3_RT_MAX_PLAIN_LENGTH),
                       '\0');
    asio::buffer_copy(asio::buffer(record), buffers);
    std::size_t size = 0;
    const beast::error_code outcome =
        record.empty() ? beast::error_code()
                       : fault_of(SSL_write_ex(ssl.get(), record.data(), record.size(), &size));
    send_output(
        [=](beast::error_code fault) { done(outcome ? outcome : fault, fault ? 0 : size); });
  }

  beast::tcp_stream& tcp;
  std::unique_ptr<SSL, decltype(&SSL_free)> ssl;
};

Stream::Stream(asio::ip::tcp::socket socket)
    : tcp_(std::make_unique<beast::tcp_stream>(std::move(socket))) {}

Stream::Stream(Stream&& other) noexcept = default;
Stream::~Stream() = default;

void Stream::start_tls(const TlsContext& context, const std::string& host, const Done& done) {
  tls_ = std::make_unique<Tls>(*tcp_, context->native_handle());
  SSL* ssl = tls_->ssl.get();
  host.empty() ? SSL_set_accept_state(ssl) : SSL_set_connect_state(ssl);
  if (!host.empty() && X509_VERIFY_PARAM_set1_ip_asc(SSL_get0_param(ssl), host.c_str()) != 1) {
    SSL_set1_host(ssl, host.c_str());
    SSL_set_tlsext_host_name(ssl, host.c_str());
  }
  ERR_clear_error();
  tls_->shake_hands(done);
}

PeerKey Stream::peer_key() const {
  const X509* certificate = SSL_get0_peer_certificate(tls_->ssl.get());
  if (certificate == nullptr) {
    throw Error("The server showed no certificate.");
  }
  const long result = SSL_get_verify_result(tls_->ssl.get());
  return {key_fingerprint(*certificate),
          result == X509_V_OK ? "" : X509_verify_cert_error_string(result)};
}

void Stream::read(const std::vector<asio::mutable_buffer>& buffers, Done done) {
  if (tls_) {
    const auto first =
        std::ranges::find_if(buffers, [](const auto& buffer) { return buffer.size() > 0; });
    tls_->read(first == buffers.end() ? asio::mutable_buffer() : *first, done);
  } else {
    tcp_->async_read_some(buffers, std::move(done));
  }
}

void Stream::write(const std::vector<asio::const_buffer>& buffers, Done done) {
  if (tls_) {
    tls_->write(buffers, done);
  } else {
    tcp_->async_write_some(buffers, std::move(done));
  }
}

}  // namespace hairpin::transport
