#include "services/common/http_server.hpp"

#include <optional>
#include <thread>

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/thread_pool.hpp>
#include <boost/beast/core.hpp>
#include <boost/beast/http.hpp>
#include <boost/beast/websocket.hpp>

#include "services/common/preamble.hpp"
#include "services/common/socket_session.hpp"
#include "transport/stream.hpp"

namespace hairpin::services {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
using asio::ip::tcp;
using namespace std::chrono_literals;

constexpr std::size_t slowest_download = 16'384;  // Bytes a second.
constexpr std::size_t slowest_upload = 65'536;

/// What every connection shares. Sockets are touched only on the one thread that runs `io`.
struct ServerContext {
  HttpHandlers handlers;
  std::chrono::seconds timeout;
  std::function<transport::TlsContext()> tls;
  /// Each request in progress holds a copy, so the use count tells `drain` how many there are.
  const std::shared_ptr<bool> in_hand = std::make_shared<bool>();
  bool draining = false;
  asio::io_context io{1};
  asio::thread_pool workers;

  ServerContext(HttpHandlers given, const HttpSettings& settings)
      : handlers(std::move(given)),
        timeout(settings.timeout),
        tls(settings.tls),
        workers(settings.workers) {}
};

/// Converts Beast's request to ours, but for the body.
HttpRequest plain_request(const RawRequest& raw, const Peer& peer) {
  HttpRequest request;
  request.peer = peer;
  for (const auto& header : raw) {
    read_forwarding_header(header.name_string(), header.value(), request);
  }
  request.method = raw.method() == http::verb::head ? "GET" : std::string(raw.method_string());
  read_target(raw.target(), request);
  const std::string_view authorization = raw[http::field::authorization];
  constexpr std::string_view scheme = "Bearer ";
  if (beast::iequals(authorization.substr(0, scheme.size()), scheme)) {
    request.bearer_token = authorization.substr(scheme.size());
  }
  request.has_authorization = !authorization.empty();
  return request;
}

class HttpSession : public std::enable_shared_from_this<HttpSession> {
 public:
  HttpSession(ServerContext& context, tcp::socket socket, Peer peer,
              std::shared_ptr<void> admission)
      : context_(context),
        stream_(std::move(socket)),
        peer_(std::move(peer)),
        admission_(std::move(admission)) {}

  void start(const Preamble& preamble) {
    if (!preamble.fault.empty()) {
      return refuse_connection(preamble.fault);
    }
    if (preamble.proxy_header && !follow(*preamble.proxy_header)) {
      return;
    }
    if (!preamble.starts_tls || !context_.tls) {
      buffer_.commit(
          asio::buffer_copy(buffer_.prepare(preamble.taken.size()), asio::buffer(preamble.taken)));
      return read();
    }
    peer_.tls = true;
    stream_.next_layer().expires_after(context_.timeout);
    stream_.start_tls(context_.tls(), {},
                      [self = shared_from_this()](beast::error_code fault, std::size_t) {
                        if (!fault) {
                          self->read();
                        }
                      });
  }

 private:
  /// Makes the client that a PROXY header names the peer. Returns false if the connection must end.
  bool follow(const ProxyHeader& header) {
    const HttpHandlers& handlers = context_.handlers;
    if (!handlers.trusts_proxy || !handlers.trusts_proxy(peer_.address)) {
      refuse_connection(
          fmt::format("A PROXY header is taken only from --trusted-proxies, and {} is not one.",
                      peer_.address));
      return false;
    }
    peer_ = {header.client, true, header.client_used_tls};
    admission_ = handlers.admit ? handlers.admit(peer_) : nullptr;
    return admission_ || !handlers.admit;
  }

  void refuse_connection(const std::string& why) {
    parser_.emplace();
    write(error_response(Refusal(Reason::invalid, "{}", why)), false);
  }

  void read() {
    parser_.emplace();
    parser_->body_limit(std::numeric_limits<std::uint64_t>::max());
    stream_.next_layer().expires_after(context_.timeout);
    http::async_read_header(stream_, buffer_, *parser_,
                            [self = shared_from_this()](beast::error_code fault, std::size_t) {
                              self->on_header(fault);
                            });
  }

  void on_header(beast::error_code fault) {
    if (fault || parser_->is_done()) {
      on_read(fault);
    } else if (parser_->content_length().value_or(0) <= max_request_bytes) {
      read_body(max_request_bytes);
    } else {
      asio::post(context_.workers, [self = shared_from_this()] { self->consider_upload(); });
    }
  }

  void read_body(std::size_t limit) {
    parser_->body_limit(limit);
    http::async_read(stream_, buffer_, *parser_,
                     [self = shared_from_this()](beast::error_code fault, std::size_t) {
                       self->on_read(fault);
                     });
  }

  void consider_upload() {
    const std::size_t length = parser_->content_length().value_or(0);
    std::optional<HttpResponse> refusal;
    try {
      const auto& admit = context_.handlers.admit_upload;
      upload_ = admit ? admit(plain_request(parser_->get(), peer_)) : nullptr;
      if (!upload_ || length > max_upload_bytes) {
        throw Refusal(Reason::too_large, "The body is past the limit of {}.",
                      upload_ ? "64 MiB" : "64 KiB");
      }
    } catch (const std::exception& error) {
      refusal = error_response(error);
    }
    asio::post(context_.io, [self = shared_from_this(), refusal, length] {
      if (refusal) {
        return self->write(*refusal, false);
      }
      self->stream_.next_layer().expires_after(self->context_.timeout +
                                               std::chrono::seconds(length / slowest_upload));
      self->read_body(length);
    });
  }

  void on_read(beast::error_code fault) {
    if (!fault) {
      in_hand_ = context_.in_hand;
      if (context_.handlers.respond_later && !beast::websocket::is_upgrade(parser_->get())) {
        handle();  // Skips the workers, which WebSocket messages may be holding.
      } else {
        asio::post(context_.workers, [self = shared_from_this()] { self->handle(); });
      }
    } else if (fault == http::error::body_limit) {
      write(error_response(Refusal(Reason::too_large, "The body is past the limit of 64 KiB.")),
            false);
    } else if (fault == http::error::header_limit) {
      HttpResponse response = error_response(
          Refusal(Reason::too_large, "The URL and headers are past the limit of 8 KiB."));
      response.status = 431;
      write(std::move(response), false);
    } else if (fault != http::error::end_of_stream && fault != http::error::partial_message &&
               fault.category() == make_error_code(http::error::bad_method).category()) {
      write(error_response(Refusal(Reason::invalid, "This is not HTTP: {}.", fault.message())),
            false);
    }
  }

  void handle() {
    RawRequest& raw = parser_->get();
    const HttpHandlers& handlers = context_.handlers;
    const SendResponse send = [self = shared_from_this()](HttpResponse response) {
      asio::post(self->context_.io, [self, response = std::move(response)]() mutable {
        self->write(std::move(response),
                    self->parser_->get().keep_alive() && !self->context_.draining);
      });
    };
    try {
      HttpRequest request = plain_request(raw, peer_);
      request.body = std::move(raw.body());
      if (beast::websocket::is_upgrade(raw) && handlers.open_socket) {
        upgrade(request);
      } else if (handlers.respond_later) {
        handlers.respond_later(std::move(request), send);
      } else {
        send(handlers.respond(request));
      }
    } catch (const std::exception& error) {
      send(error_response(error));
    }
  }

  void upgrade(const HttpRequest& request) {
    // Create the session now, so that messages sent before the handshake ends wait in its outbox.
    auto socket = std::make_shared<SocketSession>(context_.io, context_.workers, admission_);
    const std::weak_ptr target = socket;
    const auto send = [&io = context_.io, target](std::optional<std::string> text) {
      asio::post(io, [target, text = std::move(text)]() mutable {
        if (const auto open = target.lock()) {
          open->send(std::move(text));
        }
      });
    };
    ReceiveText receive = context_.handlers.open_socket(request, {send, [send] { send({}); }});
    asio::post(context_.io, [self = shared_from_this(), socket = std::move(socket),
                             receive = std::move(receive)]() mutable {
      socket->accept(std::move(self->stream_), self->parser_->get(), std::move(receive));
    });
  }

  void write(HttpResponse response, bool keep_alive) {
    upload_.reset();
    body_ = response.shared_body ? std::move(response.shared_body)
                                 : std::make_shared<const std::string>(std::move(response.body));
    response_ = {static_cast<http::status>(response.status), 11};
    response_.body() = {body_->data(), body_->size()};
    response_.set(http::field::content_type, response.content_type);
    response_.set("X-Content-Type-Options", "nosniff");
    for (const auto& [name, value] : response.headers) {
      response_.set(name, value);
    }
    response_.keep_alive(keep_alive);
    response_.prepare_payload();
    if (parser_->get().method() == http::verb::head) {
      response_.body() = {};
    }
    serializer_.emplace(response_);
    write_more(std::chrono::steady_clock::now() + context_.timeout +
               std::chrono::seconds(body_->size() / slowest_download));
  }

  /// A reader that has stopped is cut off early, since its response holds memory.
  void write_more(std::chrono::steady_clock::time_point deadline) {
    stream_.next_layer().expires_at(
        std::min(deadline, std::chrono::steady_clock::now() + 3 * context_.timeout));
    http::async_write_some(
        stream_, *serializer_,
        [self = shared_from_this(), deadline](beast::error_code fault, std::size_t) {
          if (fault || self->serializer_->is_done()) {
            self->on_written(fault);
          } else {
            self->write_more(deadline);
          }
        });
  }

  void on_written(beast::error_code fault) {
    const bool keep_alive = response_.keep_alive();
    serializer_.reset();
    response_ = {};
    body_.reset();
    in_hand_.reset();
    if (keep_alive && !fault) {
      read();
    } else if (!fault) {
      stream_.next_layer().socket().shutdown(tcp::socket::shutdown_send, fault);
      stream_.next_layer().expires_after(3s);
      discard_rest();
    }
  }

  /// Closing with input unread resets the connection, and the client would lose our answer.
  void discard_rest() {
    buffer_.clear();
    stream_.next_layer().async_read_some(
        buffer_.prepare(max_request_bytes),
        [self = shared_from_this()](beast::error_code fault, std::size_t) {
          if (!fault) {
            self->discard_rest();
          }
        });
  }

  ServerContext& context_;
  transport::Stream stream_;
  std::shared_ptr<bool> in_hand_;
  std::shared_ptr<void> upload_;
  Peer peer_;
  std::shared_ptr<void> admission_;
  beast::flat_buffer buffer_;
  std::optional<http::request_parser<http::string_body>> parser_;
  std::shared_ptr<const std::string> body_;
  http::response<http::span_body<const char>> response_;
  std::optional<http::response_serializer<http::span_body<const char>>> serializer_;
};

}  // namespace

class HttpServer::Listener {
 public:
  Listener(const Address& address, HttpHandlers handlers, const HttpSettings& settings)
      : context_(std::move(handlers), settings), acceptor_(context_.io), pause_(context_.io) {
    try {
      const auto found =
          tcp::resolver(context_.io).resolve(address.host, std::to_string(address.port));
      acceptor_ = tcp::acceptor(context_.io, found.begin()->endpoint());
    } catch (const beast::system_error& error) {
      throw Error("Cannot listen on {}: {}.", address.text(), error.code().message());
    }
    accept();
    thread_ = std::thread([this] {
      // Keep running after the acceptor closes: a worker may still have a request to answer.
      const auto busy = asio::make_work_guard(context_.io);
      context_.io.run();
    });
  }

  Listener(const Listener&) = delete;
  Listener& operator=(const Listener&) = delete;

  ~Listener() {
    context_.io.stop();
    thread_.join();
    context_.workers.join();
  }

  void drain(std::chrono::seconds longest) {
    asio::post(context_.io, [this] {
      context_.draining = true;
      acceptor_.close();
    });
    const auto end = std::chrono::steady_clock::now() + longest;
    do {
      std::this_thread::sleep_for(20ms);
    } while (context_.in_hand.use_count() > 1 && std::chrono::steady_clock::now() < end);
  }

 private:
  void accept() {
    acceptor_.async_accept([this](beast::error_code fault, tcp::socket socket) {
      if (!acceptor_.is_open()) {
        return;
      }
      if (fault) {
        // The process is most likely out of descriptors, so trying again at once would not help.
        pause_.expires_after(100ms);
        pause_.async_wait([this](beast::error_code) { accept(); });
        return;
      }
      socket.set_option(tcp::no_delay(true), fault);
      const Peer peer{socket.remote_endpoint(fault).address().to_string()};
      const auto& admit = context_.handlers.admit;
      if (const auto admission = admit ? admit(peer) : nullptr; admission || !admit) {
        serve(std::move(socket), peer, admission);
      }
      accept();
    });
  }

  void serve(tcp::socket socket, const Peer& peer, const std::shared_ptr<void>& admission) {
    const auto begin = [this, peer, admission](tcp::socket ready, const Preamble& preamble) {
      std::make_shared<HttpSession>(context_, std::move(ready), peer, admission)->start(preamble);
    };
    std::make_shared<PreambleReader>(std::move(socket), begin)->start(context_.timeout);
  }

  ServerContext context_;
  tcp::acceptor acceptor_;
  asio::steady_timer pause_;
  std::thread thread_;
};

HttpServer::HttpServer(const Address& address, HttpHandlers handlers, const HttpSettings& settings)
    : listener_(std::make_unique<Listener>(address, std::move(handlers), settings)) {}

HttpServer::~HttpServer() = default;

void HttpServer::drain(std::chrono::seconds longest) {
  listener_->drain(longest);
}

}  // namespace hairpin::services
