#include "transport/bounded_call.hpp"

#include <boost/beast/core.hpp>
#include <boost/beast/http.hpp>

#include "transport/connection.hpp"

namespace hairpin::transport {

HttpReply bounded_call(const Address& server, const std::string& ip, const HttpCall& call) {
  namespace messages = boost::beast::http;
  constexpr std::size_t longest_body = 4096;
  boost::asio::io_context io(1);
  Stream stream{boost::asio::ip::tcp::socket(io)};
  const boost::asio::ip::tcp::endpoint endpoint(boost::asio::ip::make_address(ip),
                                                static_cast<std::uint16_t>(server.port));
  stream.next_layer().expires_after(std::chrono::seconds(5));
  await(io, stream, server, [&](auto done) { stream.next_layer().async_connect(endpoint, done); });
  await(io, stream, server, [&](auto done) { stream.start_tls(client_tls(), server.host, done); });
  if (const std::string fault = stream.peer_key().fault; server.tls && !fault.empty()) {
    throw Error("The certificate of {} is not trusted: {}.", server.url(), fault);
  }

  messages::request<messages::string_body> request(messages::string_to_verb(call.method),
                                                   server.path + call.target, 11, call.body);
  request.set(messages::field::host, server.text());
  if (!call.body.empty()) {
    request.set(messages::field::content_type, "application/json");
  }
  request.keep_alive(false);
  request.prepare_payload();
  await(io, stream, server, [&](auto done) { messages::async_write(stream, request, done); });

  boost::beast::flat_buffer buffer(4 * longest_body);
  messages::response_parser<messages::string_body> parser;
  parser.body_limit(longest_body);
  while (!parser.is_done()) {
    await(io, stream, server,
          [&](auto done) { messages::async_read_some(stream, buffer, parser, done); });
  }
  return {static_cast<int>(parser.get().result_int()), std::move(parser.get().body())};
}

}  // namespace hairpin::transport
