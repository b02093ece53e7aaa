#pragma once

#include <list>
#include <memory>
#include <mutex>
#include <string>

namespace hairpin::gateway {

/// Bounds the memory of responses that have been made and not yet sent, which a slow reader can
/// keep for minutes. Equal bodies share one copy, so a crowd that fetches a track costs one track.
/// Safe to share between threads.
class ResponseMemory {
 public:
  using Body = std::shared_ptr<const std::string>;

  ResponseMemory(std::size_t most_bytes, std::size_t most_bytes_per_address)
      : most_bytes_(most_bytes), most_bytes_per_address_(most_bytes_per_address) {}

  /// Returns the same bytes, which count as held for as long as the result lives. Throws Refusal if
  /// they do not fit; a single body always fits. An empty `address` is exempt from the limit for
  /// one address.
  Body hold(const std::string& address, Body body);

 private:
  struct Held {
    std::string address;
    Body body;
  };

  std::size_t counted_size(const Body& body) const;
  std::size_t bytes_held(const std::string* address, const Body& besides) const;

  std::size_t most_bytes_;
  std::size_t most_bytes_per_address_;
  std::mutex mutex_;
  std::list<Held> held_;
};

}  // namespace hairpin::gateway
