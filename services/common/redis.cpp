#include "services/common/redis.hpp"

#include <fcntl.h>
#include <hiredis/hiredis.h>

#include "services/common/refusal.hpp"

namespace hairpin::services {
namespace {

RedisReply copy_reply(const redisReply& raw) {
  if (raw.type == REDIS_REPLY_ERROR) {
    const std::string_view message(raw.str, raw.len);
    if (message.starts_with("LOADING") || message.starts_with("WRONGPASS") ||
        message.starts_with("NOAUTH")) {
      throw Refusal(Reason::unavailable, "Redis cannot be used: {}", message);
    }
    throw Error("Redis refused a command: {}", message);
  }
  RedisReply reply;
  reply.integer = raw.integer;
  if (raw.str != nullptr) {
    reply.text.assign(raw.str, raw.len);
  }
  for (std::size_t i = 0; i < raw.elements; ++i) {
    reply.items.push_back(copy_reply(*raw.element[i]));
  }
  return reply;
}

}  // namespace

class Redis::Connection {
 public:
  explicit Connection(const Address& address)
      : context_(redisConnectWithTimeout(address.host.c_str(), address.port, timeout), redisFree) {
    if (context_->err == 0) {
      redisSetTimeout(context_.get(), timeout);
      ::fcntl(context_->fd, F_SETFD, FD_CLOEXEC);
    }
  }

  /// Empty if the connection is broken.
  std::optional<RedisReply> send(const std::vector<std::string>& arguments) {
    std::vector<const char*> starts;
    std::vector<std::size_t> lengths;
    for (const std::string& argument : arguments) {
      starts.push_back(argument.data());
      lengths.push_back(argument.size());
    }
    const std::unique_ptr<void, decltype(&freeReplyObject)> raw(
        context_->err != 0 ? nullptr
                           : redisCommandArgv(context_.get(), static_cast<int>(starts.size()),
                                              starts.data(), lengths.data()),
        freeReplyObject);
    return raw ? std::optional(copy_reply(*static_cast<const redisReply*>(raw.get())))
               : std::nullopt;
  }

  std::string fault() const { return context_->errstr; }

 private:
  static constexpr timeval timeout{3, 0};

  std::unique_ptr<redisContext, decltype(&redisFree)> context_;
};

Redis::Redis(std::string_view url) {
  constexpr std::string_view scheme = "redis://";
  if (!url.starts_with(scheme)) {
    throw Error("The Redis URL must look like redis://:PASSWORD@HOST:PORT.");
  }
  url.remove_prefix(scheme.size());
  if (const std::size_t at = url.rfind('@'); at != std::string_view::npos) {
    const std::string_view credentials = url.substr(0, at);
    const std::size_t colon = credentials.find(':');
    sign_in_ = {"AUTH"};
    if (colon != 0 && colon != std::string_view::npos) {
      sign_in_.emplace_back(credentials.substr(0, colon));
    }
    const std::string_view password = credentials.substr(colon + 1);
    sign_in_.push_back(percent_decode(password).value_or(std::string(password)));
    url.remove_prefix(at + 1);
  }
  address_ = parse_address(url, 6379);
}

Redis::~Redis() = default;

RedisReply Redis::command(const std::vector<std::string>& arguments) {
  for (;;) {
    std::unique_ptr<Connection> connection = pool_.take();
    const bool was_idle = connection != nullptr;
    if (!was_idle) {
      connection = std::make_unique<Connection>(address_);
      if (!sign_in_.empty()) {
        connection->send(sign_in_);
      }
    }
    if (auto reply = connection->send(arguments)) {
      pool_.give_back(std::move(connection));
      return std::move(*reply);
    }
    if (!was_idle) {
      throw Refusal(Reason::unavailable, "Redis cannot be reached: {}.", connection->fault());
    }
  }
}

RedisReply Redis::evaluate(std::string_view script, std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), {"EVAL", std::string(script), "0"});
  return command(arguments);
}

}  // namespace hairpin::services
