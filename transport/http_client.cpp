#include "transport/http_client.hpp"

#include <boost/asio/ip/tcp.hpp>
#include <boost/beast/core.hpp>
#include <boost/beast/http.hpp>
#include <boost/beast/websocket.hpp>

#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "platform/files.hpp"
#include "transport/connection.hpp"

namespace hairpin::transport {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
using namespace std::chrono_literals;

constexpr std::size_t largest_reply = 320 * mebibyte;

HttpReply exchange(const Address& server, const HttpCall& call) {
  asio::io_context io(1);
  transport::Stream stream{asio::ip::tcp::socket(io)};
  const Address reached = connect_to_server(io, stream, server);

  http::request<http::string_body> request(http::string_to_verb(call.method),
                                           server.path + call.target, 11, call.body);
  request.set(http::field::host, reached.text());
  request.set(http::field::user_agent, "Hairpin");  // Discord may refuse a call that has none.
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
      await(io, stream, server, [&](auto done) { http::async_write_some(stream, rest, done); });
    }
  } catch (const Unreachable&) {
    // A server that refuses an upload stops reading it, but still sends a reply that says why.
    if (!call.sends_file) {
      throw;
    }
  }

  beast::flat_buffer buffer;
  http::response_parser<http::string_body> parser;
  parser.body_limit(largest_reply);
  // The time limit starts again whenever data comes, so that a large download survives a slow line.
  while (!parser.is_done()) {
    stream.next_layer().expires_after(call.sends_file ? 320s : 15s);
    await(io, stream, server,
          [&](auto done) { http::async_read_some(stream, buffer, parser, done); });
  }
  return {static_cast<int>(parser.get().result_int()), std::move(parser.get().body()),
          static_cast<int>(parse_integer(parser.get()[http::field::retry_after]).value_or(0))};
}

}  // namespace

HttpReply http_call(const Address& server, const HttpCall& call) {
  HttpReply reply = exchange(server, call);
  if (reply.status == 403 && reply.body.find(R"("code":"tls_required")") != std::string::npos) {
    require_tls(server);
    reply = exchange(server, call);
  }
  return reply;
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
  const Address reached = connect_to_server(stream_->io, socket.next_layer(), server);
  beast::get_lowest_layer(socket).expires_never();
  socket.set_option(beast::websocket::stream_base::timeout{10s, 20s, true});
  socket.set_option(beast::websocket::stream_base::decorator(
      [token = call.token](beast::websocket::request_type& request) {
        request.set(http::field::authorization, "Bearer " + token);
      }));
  await(stream_->io, socket.next_layer(), server, [&](auto done) {
    socket.async_handshake(reached.text(), server.path + call.target, done);
  });
}

WebSocket::~WebSocket() = default;

void WebSocket::send(const std::string& text) {
  await(stream_->io, stream_->socket.next_layer(), stream_->server,
        [&](auto done) { stream_->socket.async_write(asio::buffer(text), done); });
}

std::optional<std::string> WebSocket::receive(std::chrono::milliseconds wait) {
  Stream& stream = *stream_;
  const CloseOnCancel guard(stream.socket.next_layer());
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
  throw_if_cancelled();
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
