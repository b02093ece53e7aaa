#pragma once

// Private to the HTTP server. It is all in a header, so that Beast is compiled only once.

#include <chrono>
#include <list>
#include <memory>
#include <optional>
#include <string>

#include <boost/asio/post.hpp>
#include <boost/asio/thread_pool.hpp>
#include <boost/beast/core.hpp>
#include <boost/beast/http.hpp>
#include <boost/beast/websocket.hpp>

#include "services/common/http_server.hpp"
#include "transport/stream.hpp"

namespace hairpin::services {

using RawRequest = boost::beast::http::request<boost::beast::http::string_body>;

/// One WebSocket. Call it on the thread that runs `io`; its messages are handled on `workers`.
class SocketSession : public std::enable_shared_from_this<SocketSession> {
 public:
  SocketSession(boost::asio::io_context& io, boost::asio::thread_pool& workers,
                std::shared_ptr<void> admission)
      : io_(io), workers_(workers), admission_(std::move(admission)) {}

  void accept(transport::Stream stream, const RawRequest& upgrade, ReceiveText receive) {
    receive_ = std::move(receive);
    stream_.emplace(std::move(stream));
    boost::beast::get_lowest_layer(*stream_).expires_never();
    stream_->read_message_max(max_request_bytes);
    stream_->set_option(boost::beast::websocket::stream_base::timeout{
        std::chrono::seconds(10), std::chrono::seconds(60), true});
    stream_->async_accept(upgrade, [self = shared_from_this()](boost::beast::error_code fault) {
      self->open_ = !fault;
      self->read_or_close(fault);
      self->write_next();
    });
  }

  /// Queues a message. An empty optional closes the socket.
  void send(std::optional<std::string> text) {
    constexpr std::size_t most_waiting = 256;
    outbox_.push_back(std::move(text));
    if (stream_ && outbox_.size() > most_waiting) {
      boost::beast::get_lowest_layer(*stream_).close();
    } else if (outbox_.size() == 1) {
      write_next();
    }
  }

 private:
  /// The next message is read only once the last is handled, so a flood fills only its own socket.
  void read_or_close(boost::beast::error_code fault) {
    if (fault) {
      boost::asio::post(workers_, [closing = std::move(receive_)] {});
      return;
    }
    stream_->async_read(buffer_,
                        [self = shared_from_this()](boost::beast::error_code failed, std::size_t) {
                          if (failed) {
                            self->read_or_close(failed);
                          } else {
                            boost::asio::post(self->workers_, [self] { self->handle_message(); });
                          }
                        });
  }

  void handle_message() {
    std::string refusal;
    try {
      receive_(boost::beast::buffers_to_string(buffer_.data()));
    } catch (const std::exception& error) {
      refusal = error_response(error).body;
    }
    boost::asio::post(io_, [self = shared_from_this(), refusal] {
      if (!refusal.empty()) {
        self->send(refusal);
      }
      self->buffer_ = {};
      self->read_or_close({});
    });
  }

  void write_next() {
    if (!open_ || outbox_.empty()) {
      return;
    }
    if (!outbox_.front()) {
      open_ = false;
      stream_->async_close(boost::beast::websocket::close_code::policy_error,
                           [self = shared_from_this()](boost::beast::error_code) {});
      return;
    }
    stream_->async_write(boost::asio::buffer(*outbox_.front()),
                         [self = shared_from_this()](boost::beast::error_code fault, std::size_t) {
                           self->open_ = !fault;
                           self->outbox_.pop_front();
                           self->write_next();
                         });
  }

  boost::asio::io_context& io_;
  boost::asio::thread_pool& workers_;
  std::optional<boost::beast::websocket::stream<transport::Stream, false>> stream_;
  std::shared_ptr<void> admission_;
  boost::beast::flat_buffer buffer_;
  ReceiveText receive_;
  std::list<std::optional<std::string>> outbox_;
  bool open_ = false;
};

}  // namespace hairpin::services
