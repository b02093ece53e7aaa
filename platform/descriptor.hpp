#pragma once

#include <string>
#include <utility>

namespace hairpin {

/// Owns a POSIX file descriptor. It is false if the call that should have opened it failed.
class Descriptor {
 public:
  explicit Descriptor(int number = -1) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor();

  int get() const { return number_; }
  explicit operator bool() const { return number_ >= 0; }

 private:
  int number_;
};

/// The cause of the last system call's failure, in words.
std::string last_system_error();

}  // namespace hairpin
