#include "services/common/redis.hpp"

#include <algorithm>
#include <array>

#include <fcntl.h>
#include <hiredis/hiredis.h>
#include <poll.h>

#include "core/base/text.hpp"
#include "core/base/url.hpp"
#include "services/common/refusal.hpp"

namespace hairpin::services {
namespace {

/// Whether an error is about the state of the server, and not about the command.
bool is_redis_outage(std::string_view message) {
  constexpr std::array codes{"BUSY",       "LOADING", "MASTERDOWN", "MISCONF",  "NOAUTH",
                             "NOREPLICAS", "OOM",     "READONLY",   "WRONGPASS"};
  return std::ranges::any_of(codes, [&](const std::string& code) {
    // Redis 6 wraps an error inside a script in one of its own.
    return message.starts_with(code + " ") ||
           message.find(" -" + code + " ") != std::string_view::npos;
  });
}

RedisReply copy_reply(const redisReply& raw) {
  if (raw.type == REDIS_REPLY_ERROR) {
    const std::string_view message(raw.str, raw.len);
    if (is_redis_outage(message)) {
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

/// Operators paste a password as it is, and a generated one often holds a "/" or an "@".
std::string with_password_escaped(std::string_view url) {
  const std::size_t start = url.find("://") + 3;
  const std::size_t at = url.rfind('@');
  if (at == std::string_view::npos || at < start) {
    return std::string(url);
  }
  const std::size_t colon = url.find(':', start);
  const std::size_t first = colon < at ? colon + 1 : start;
  const std::string password(url.substr(first, at - first));
  return std::string(url).replace(first, password.size(),
                                  percent_encode(percent_decode(password).value_or(password)));
}

}  // namespace

class Redis::Connection {
 public:
  explicit Connection(const Address& address)
      : context_(redisConnectWithTimeout(address.host.c_str(), address.port, timeout), redisFree) {
    if (context_->err == 0) {
      redisSetTimeout(context_.get(), timeout);
      redisEnableKeepAlive(context_.get());
      ::fcntl(context_->fd, F_SETFD, FD_CLOEXEC);
    }
  }

  /// Returns nothing if the connection is broken.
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

  /// An idle connection expects no data, so a readable socket means that it has closed.
  bool has_closed() const {
    pollfd socket{context_->fd, POLLIN, 0};
    return ::poll(&socket, 1, 0) != 0;
  }

  std::string fault() const { return context_->errstr; }

 private:
  static constexpr timeval timeout{3, 0};

  std::unique_ptr<redisContext, decltype(&redisFree)> context_;
};

Redis::Redis(std::string_view url) {
  const std::optional<Url> parts = parse_url(with_password_escaped(url));
  if (!parts || parts->scheme != "redis" || !parts->query.empty()) {
    // The message leaves the URL out, since that holds the password.
    throw Error("The Redis URL must look like redis://:PASSWORD@HOST:PORT.");
  }
  if (parts->password && parts->user != "") {
    greeting_.push_back({"AUTH", parts->user.value_or(""), *parts->password});
  } else if (parts->user) {
    greeting_.push_back({"AUTH", parts->password.value_or(*parts->user)});
  }
  address_ = parse_address(parts->host_and_port, 6379);
  const std::int64_t database =
      parts->path.empty() ? 0 : parse_integer(parts->path.front()).value_or(-1);
  if (database < 0 || parts->path.size() > 1) {
    throw Error("Only the number of a database may follow the Redis URL's port, as in /0.");
  }
  if (database > 0) {
    greeting_.push_back({"SELECT", std::to_string(database)});
  }
}

Redis::~Redis() = default;

std::unique_ptr<Redis::Connection> Redis::live_connection() {
  while (std::unique_ptr<Connection> idle = pool_.take()) {
    if (!idle->has_closed()) {
      return idle;
    }
  }
  auto connection = std::make_unique<Connection>(address_);
  for (const std::vector<std::string>& arguments : greeting_) {
    connection->send(arguments);  // If it breaks, so does the command that follows.
  }
  return connection;
}

RedisReply Redis::command(const std::vector<std::string>& arguments) {
  std::unique_ptr<Connection> connection = live_connection();
  std::optional<RedisReply> reply = connection->send(arguments);
  if (!reply) {
    pool_.close_idle();
    throw Refusal(Reason::unavailable, "Redis cannot be reached: {}.", connection->fault());
  }
  pool_.give_back(std::move(connection));
  return std::move(*reply);
}

void Redis::check_writable() {
  command({"SET", "writable", "", "PX", "1000"});
}

RedisReply Redis::evaluate(std::string_view script, std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), {"EVAL", std::string(script), "0"});
  return command(arguments);
}

}  // namespace hairpin::services
