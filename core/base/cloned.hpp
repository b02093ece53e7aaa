#pragma once

#include <memory>
#include <utility>

namespace hairpin {

/// Owns an object through its interface, and is copied like a value, by the object's `clone()`.
template <class T>
class Cloned {
 public:
  Cloned() = default;
  Cloned(std::unique_ptr<T> object) : object_(std::move(object)) {}
  Cloned(const T& object) : object_(object.clone()) {}
  Cloned(const Cloned& other) : object_(other ? other->clone() : nullptr) {}
  Cloned(Cloned&&) noexcept = default;
  ~Cloned() = default;

  Cloned& operator=(Cloned other) noexcept {
    object_ = std::move(other.object_);
    return *this;
  }

  explicit operator bool() const { return object_ != nullptr; }
  T& operator*() { return *object_; }
  const T& operator*() const { return *object_; }
  T* operator->() { return object_.get(); }
  const T* operator->() const { return object_.get(); }

 private:
  std::unique_ptr<T> object_;
};

}  // namespace hairpin
