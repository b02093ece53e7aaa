#include "transport/http_client.hpp"

#include <boost/asio/ip/tcp.hpp>
#include <boost/beast/core.hpp>
#include <boost/beast/http.hpp>
#include <boost/beast/websocket.hpp>

#include "core/base/error.hpp"
#include "core/base/files.hpp"
#include "core/base/text.hpp"
#include "transport/stream.hpp"

namespace hairpin::transport {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
using namespace std::chrono_literals;

constexpr std::size_t largest_reply = 320 * mebibyte;

/// Runs one asynchronous operation to its end. Beast's blocking calls have no time limit.
void await(asio::io_context& io, const Address& server, const auto& start) {
  std::optional<beast::error_code> outcome;
  start([&](beast::error_code fault, const auto&... /*result*/) { outcome = fault; });
  io.restart();
  while (!outcome) {
    io.run_one();
  }
  if (*outcome) {
    throw Error("Cannot reach the server at {}: {}.", server.url(), outcome->message());
  }
}

void connect(asio::io_context& io, transport::Stream& secured, const Address& server) {
  beast::tcp_stream& stream = secured.next_layer();
  beast::error_code fault;
  const auto endpoints =
      asio::ip::tcp::resolver(io).resolve(server.host, std::to_string(server.port), fault);
  if (fault) {
    throw Error("Cannot find the server \"{}\": {}.", server.host, fault.message());
  }
  stream.expires_after(5s);
  await(io, server, [&](auto done) { stream.async_connect(endpoints, done); });
  stream.socket().set_option(asio::ip::tcp::no_delay(true));
  try {
    if (server.tls) {
      await(io, server,
            [&](auto done) { secured.start_tls(transport::client_tls(), server.host, done); });
    }
  } catch (const Error&) {
    if (const std::string why = secured.certificate_fault(); !why.empty()) {
      throw Error(
          "The certificate of {} is not trusted: {}. To trust one of your own, name its file in "
          "SSL_CERT_FILE.",
          server.url(), why);
    }
    throw;
  }
}

}  // namespace

HttpReply http_call(const Address& server, const HttpCall& call) {
  asio::io_context io(1);
  transport::Stream stream{asio::ip::tcp::socket(io)};
  connect(io, stream, server);

  http::request<http::string_body> request(http::string_to_verb(call.method), call.target, 11,
                                           call.body);
  request.set(http::field::host, server.text());
  request.keep_alive(false);
  if (!call.token.empty()) {
    request.set(http::field::authorization, "Bearer " + call.token);
  }
  if (!call.body.empty()) {
    request.set(http::field::content_type,
                call.sends_file ? "application/octet-stream" : "application/json");
  }
  request.prepare_payload();
  try {
    for (http::request_serializer<http::string_body> rest(request); !rest.is_done();) {
      stream.next_layer().expires_after(15s);
      await(io, server, [&](auto done) { http::async_write_some(stream, rest, done); });
    }
  } catch (const Error&) {
    // A server that refuses a file says why, and stops listening.
    if (!call.sends_file) {
      throw;
    }
  }

  beast::flat_buffer buffer;
  http::response_parser<http::string_body> parser;
  parser.body_limit(largest_reply);
  // The limit is on silence, so that a large download on a slow line gets through.
  while (!parser.is_done()) {
    stream.next_layer().expires_after(call.sends_file ? 320s : 15s);
    await(io, server, [&](auto done) { http::async_read_some(stream, buffer, parser, done); });
  }
  return {static_cast<int>(parser.get().result_int()), std::move(parser.get().body()),
          static_cast<int>(parse_integer(parser.get()[http::field::retry_after]).value_or(0))};
}

struct WebSocket::Stream {
  Address server;
  asio::io_context io{1};
  beast::websocket::stream<transport::Stream, false> socket{asio::ip::tcp::socket(io)};
  beast::flat_buffer buffer;
  bool reading = false;
  std::optional<beast::error_code> read_outcome;
};

WebSocket::WebSocket(const Address& server, const HttpCall& call)
    : stream_(std::make_unique<Stream>()) {
  stream_->server = server;
  auto& socket = stream_->socket;
  connect(stream_->io, socket.next_layer(), server);
  beast::get_lowest_layer(socket).expires_never();
  socket.set_option(beast::websocket::stream_base::timeout{10s, 20s, true});
  socket.set_option(beast::websocket::stream_base::decorator(
      [token = call.token](beast::websocket::request_type& request) {
        request.set(http::field::authorization, "Bearer " + token);
      }));
  await(stream_->io, server,
        [&](auto done) { socket.async_handshake(server.text(), call.target, done); });
}

WebSocket::~WebSocket() = default;

void WebSocket::send(const std::string& text) {
  await(stream_->io, stream_->server,
        [&](auto done) { stream_->socket.async_write(asio::buffer(text), done); });
}

std::optional<std::string> WebSocket::receive(std::chrono::milliseconds wait) {
  Stream& stream = *stream_;
  if (!std::exchange(stream.reading, true)) {
    stream.socket.async_read(stream.buffer, [&stream](beast::error_code fault, std::size_t) {
      stream.read_outcome = fault;
    });
  }
  const auto deadline = std::chrono::steady_clock::now() + wait;
  stream.io.restart();
  stream.io.poll();
  while (!stream.read_outcome && stream.io.run_one_until(deadline) > 0) {
  }
  if (!stream.read_outcome) {
    return std::nullopt;
  }
  if (*stream.read_outcome) {
    throw Error("The connection to {} was lost: {}.", stream.server.url(),
                stream.read_outcome->message());
  }
  std::string text = beast::buffers_to_string(stream.buffer.data());
  stream.buffer.clear();
  stream.reading = false;
  stream.read_outcome.reset();
  return text;
}

}  // namespace hairpin::transport
