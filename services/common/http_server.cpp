#include "services/common/http_server.hpp"

#include <deque>
#include <optional>
#include <thread>

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/thread_pool.hpp>
#include <boost/beast/core.hpp>
#include <boost/beast/http.hpp>
#include <boost/beast/websocket.hpp>

namespace hairpin::services {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
using asio::ip::tcp;
using namespace std::chrono_literals;

using RawRequest = http::request<http::string_body>;

/// What every connection shares. Sockets are touched only on the one thread that runs `io`.
struct ServerContext {
  HttpHandlers handlers;
  asio::io_context io{1};
  asio::thread_pool workers;

  ServerContext(HttpHandlers given, int worker_count)
      : handlers(std::move(given)), workers(worker_count) {}
};

HttpRequest plain_request(const RawRequest& raw) {
  HttpRequest request;
  request.method = raw.method() == http::verb::head ? "GET" : std::string(raw.method_string());
  read_target(raw.target(), request);
  const std::string_view authorization = raw[http::field::authorization];
  constexpr std::string_view scheme = "Bearer ";
  if (beast::iequals(authorization.substr(0, scheme.size()), scheme)) {
    request.bearer_token = authorization.substr(scheme.size());
  }
  request.body = raw.body();
  return request;
}

class SocketSession : public std::enable_shared_from_this<SocketSession> {
 public:
  SocketSession(ServerContext& context, tcp::socket socket)
      : context_(context), stream_(std::move(socket)) {}

  void accept(const RawRequest& upgrade, ReceiveText receive) {
    receive_ = std::move(receive);
    stream_.read_message_max(max_request_bytes);
    stream_.set_option(beast::websocket::stream_base::timeout{10s, 60s, true});
    stream_.async_accept(upgrade, [self = shared_from_this()](beast::error_code fault) {
      self->open_ = !fault;
      self->read_or_close(fault);
      self->write_next();
    });
  }

  void send(std::string text) {
    constexpr std::size_t most_waiting = 256;
    outbox_.push_back(std::move(text));
    if (outbox_.size() > most_waiting) {
      beast::error_code ignored;
      stream_.next_layer().close(ignored);
    } else if (outbox_.size() == 1) {
      write_next();
    }
  }

 private:
  /// The next message is read only once the last is handled, so a flood fills only its own socket.
  void read_or_close(beast::error_code fault) {
    if (fault) {
      asio::post(context_.workers, [closing = std::move(receive_)] {});
      return;
    }
    stream_.async_read(buffer_, [self = shared_from_this()](beast::error_code failed, std::size_t) {
      if (failed) {
        self->read_or_close(failed);
      } else {
        asio::post(self->context_.workers, [self] { self->handle_message(); });
      }
    });
  }

  void handle_message() {
    std::string refusal;
    try {
      receive_(beast::buffers_to_string(buffer_.data()));
    } catch (const std::exception& error) {
      refusal = error_response(error).body;
    }
    asio::post(context_.io, [self = shared_from_this(), refusal] {
      if (!refusal.empty()) {
        self->send(refusal);
      }
      self->buffer_.clear();
      self->read_or_close({});
    });
  }

  void write_next() {
    if (!open_ || outbox_.empty()) {
      return;
    }
    stream_.async_write(asio::buffer(outbox_.front()),
                        [self = shared_from_this()](beast::error_code fault, std::size_t) {
                          self->open_ = !fault;
                          self->outbox_.pop_front();
                          self->write_next();
                        });
  }

  ServerContext& context_;
  beast::websocket::stream<tcp::socket, false> stream_;
  beast::flat_buffer buffer_;
  ReceiveText receive_;
  std::deque<std::string> outbox_;
  bool open_ = false;
};

class HttpSession : public std::enable_shared_from_this<HttpSession> {
 public:
  HttpSession(ServerContext& context, tcp::socket socket)
      : context_(context), stream_(std::move(socket)) {}

  void read() {
    parser_.emplace();
    parser_->body_limit(max_request_bytes);
    stream_.expires_after(20s);
    http::async_read(stream_, buffer_, *parser_,
                     [self = shared_from_this()](beast::error_code fault, std::size_t) {
                       self->on_read(fault);
                     });
  }

 private:
  void on_read(beast::error_code fault) {
    if (!fault) {
      asio::post(context_.workers, [self = shared_from_this()] { self->handle(); });
    } else if (fault == http::error::body_limit) {
      write(error_response(Refusal(Reason::too_large, "The body is past the limit of 64 KiB.")),
            false);
    } else if (fault == http::error::header_limit) {
      HttpResponse response = error_response(
          Refusal(Reason::too_large, "The URL and headers are past the limit of 8 KiB."));
      response.status = 431;
      write(std::move(response), false);
    } else if (fault != http::error::end_of_stream &&
               fault.category() == make_error_code(http::error::bad_method).category()) {
      write(error_response(Refusal(Reason::invalid, "This is not HTTP: {}.", fault.message())),
            false);
    }
  }

  void handle() {
    const RawRequest& raw = parser_->get();
    HttpResponse response;
    try {
      if (beast::websocket::is_upgrade(raw) && context_.handlers.open_socket) {
        upgrade(plain_request(raw));
        return;
      }
      response = context_.handlers.respond(plain_request(raw));
    } catch (const std::exception& error) {
      response = error_response(error);
    }
    asio::post(context_.io, [self = shared_from_this(), response = std::move(response)]() mutable {
      self->write(std::move(response), self->parser_->get().keep_alive());
    });
  }

  void upgrade(const HttpRequest& request) {
    auto target = std::make_shared<std::weak_ptr<SocketSession>>();
    ReceiveText receive =
        context_.handlers.open_socket(request, [&io = context_.io, target](std::string text) {
          asio::post(io, [target, text = std::move(text)]() mutable {
            if (const auto socket = target->lock()) {
              socket->send(std::move(text));
            }
          });
        });
    asio::post(
        context_.io, [self = shared_from_this(), target, receive = std::move(receive)]() mutable {
          const auto socket =
              std::make_shared<SocketSession>(self->context_, self->stream_.release_socket());
          *target = socket;
          socket->accept(self->parser_->get(), std::move(receive));
        });
  }

  void write(HttpResponse response, bool keep_alive) {
    response_ = {static_cast<http::status>(response.status), 11, std::move(response.body)};
    response_.set(http::field::content_type, response.content_type);
    response_.set("X-Content-Type-Options", "nosniff");
    for (const auto& [name, value] : response.headers) {
      response_.set(name, value);
    }
    response_.keep_alive(keep_alive);
    response_.prepare_payload();
    if (parser_->get().method() == http::verb::head) {
      response_.body().clear();
    }
    stream_.expires_after(5min);
    http::async_write(
        stream_, response_,
        [self = shared_from_this(), keep_alive](beast::error_code fault, std::size_t) {
          self->response_ = {};
          if (keep_alive && !fault) {
            self->read();
          } else if (!fault) {
            self->stream_.socket().shutdown(tcp::socket::shutdown_send, fault);
            self->stream_.expires_after(3s);
            self->discard_rest();
          }
        });
  }

  /// Closing with input unread resets the connection, and the client would lose our answer.
  void discard_rest() {
    buffer_.clear();
    stream_.async_read_some(buffer_.prepare(max_request_bytes),
                            [self = shared_from_this()](beast::error_code fault, std::size_t) {
                              if (!fault) {
                                self->discard_rest();
                              }
                            });
  }

  ServerContext& context_;
  beast::tcp_stream stream_;
  beast::flat_buffer buffer_;
  std::optional<http::request_parser<http::string_body>> parser_;
  http::response<http::string_body> response_;
};

}  // namespace

class HttpServer::Listener {
 public:
  Listener(const Address& address, HttpHandlers handlers, int workers)
      : context_(std::move(handlers), workers), acceptor_(context_.io), pause_(context_.io) {
    try {
      const auto found =
          tcp::resolver(context_.io).resolve(address.host, std::to_string(address.port));
      acceptor_ = tcp::acceptor(context_.io, found.begin()->endpoint());
    } catch (const beast::system_error& error) {
      throw Error("Cannot listen on {}: {}.", address.text(), error.code().message());
    }
    accept();
    thread_ = std::thread([this] { context_.io.run(); });
  }

  Listener(const Listener&) = delete;
  Listener& operator=(const Listener&) = delete;

  ~Listener() {
    context_.io.stop();
    thread_.join();
    context_.workers.join();
  }

 private:
  void accept() {
    acceptor_.async_accept([this](beast::error_code fault, tcp::socket socket) {
      if (fault) {
        // Most likely out of descriptors, which trying again at once would not mend.
        pause_.expires_after(100ms);
        pause_.async_wait([this](beast::error_code) { accept(); });
        return;
      }
      socket.set_option(tcp::no_delay(true), fault);
      std::make_shared<HttpSession>(context_, std::move(socket))->read();
      accept();
    });
  }

  ServerContext context_;
  tcp::acceptor acceptor_;
  asio::steady_timer pause_;
  std::thread thread_;
};

HttpServer::HttpServer(const Address& address, HttpHandlers handlers, int workers)
    : listener_(std::make_unique<Listener>(address, std::move(handlers), workers)) {}

HttpServer::~HttpServer() = default;

}  // namespace hairpin::services
