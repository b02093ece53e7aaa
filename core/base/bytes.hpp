#pragma once

// Binary encoding. A type lists its members once, in `static void fields(auto& self, auto& visit)`,
// and that one list drives both writing and reading.

#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "core/base/error.hpp"
#include "core/maths/geometry.hpp"

namespace hairpin {

static_assert(std::endian::native == std::endian::little, "Every format is little-endian.");

using Bytes = std::string;
using ByteView = std::string_view;

template <class T>
concept Scalar = std::is_arithmetic_v<T> || std::is_enum_v<T>;

/// Appends values to a buffer. Strings and vectors carry a 32-bit count.
class ByteWriter {
 public:
  explicit ByteWriter(Bytes& out) : out_(out) {}

  void operator()(const auto&... values) { (put(values), ...); }

  /// Takes one byte for a value near zero, and up to five for the largest.
  void varint(std::int32_t value) {
    auto rest = (static_cast<std::uint32_t>(value) << 1U) ^ static_cast<std::uint32_t>(value >> 31);
    for (; rest >= 0x80U; rest >>= 7U) {
      put(static_cast<std::uint8_t>(rest | 0x80U));
    }
    put(static_cast<std::uint8_t>(rest));
  }

 private:
  template <Scalar T>
  void put(const T& value) {
    out_.append(reinterpret_cast<const char*>(&value), sizeof value);
  }
  void put(const Vec3& value) { (*this)(value.x, value.y, value.z); }
  void put(const Quat& value) { (*this)(value.w, value.x, value.y, value.z); }
  void put(const std::string& value) {
    put(static_cast<std::uint32_t>(value.size()));
    out_.append(value);
  }
  template <class T>
  void put(const std::vector<T>& values) {
    put(static_cast<std::uint32_t>(values.size()));
    if constexpr (Scalar<T> && !std::is_same_v<T, bool>) {
      out_.append(reinterpret_cast<const char*>(values.data()), values.size() * sizeof(T));
    } else {
      for (const T& value : values) {
        put(value);
      }
    }
  }
  template <class T, std::size_t N>
  void put(const std::array<T, N>& values) {
    for (const T& value : values) {
      put(value);
    }
  }
  template <class T>
  void put(const T& value) {
    T::fields(value, *this);
  }

  Bytes& out_;
};

/// Reads what a ByteWriter wrote. Throws Error rather than read past the end or yield a NaN.
class ByteReader {
 public:
  explicit ByteReader(ByteView in) : in_(in) {}

  void operator()(auto&... values) { (get(values), ...); }

  template <class T>
  T read() {
    T value{};
    get(value);
    return value;
  }

  std::int32_t varint() {
    std::uint32_t value = 0;
    for (unsigned shift = 0; shift < 35; shift += 7) {
      const auto byte = read<std::uint8_t>();
      value |= (byte & 0x7FU) << shift;
      if (byte < 0x80U) {
        return static_cast<std::int32_t>((value >> 1U) ^ (0U - (value & 1U)));
      }
    }
    throw Error("the data holds a malformed number");
  }

  ByteView take(std::size_t count) {
    if (count > in_.size()) {
      throw Error("the data ends too soon");
    }
    const ByteView taken = in_.substr(0, count);
    in_.remove_prefix(count);
    return taken;
  }

  ByteView rest() const { return in_; }

 private:
  template <Scalar T>
  void get(T& value) {
    std::memcpy(&value, take(sizeof value).data(), sizeof value);
    if constexpr (std::is_floating_point_v<T>) {
      if (!std::isfinite(value)) {
        throw Error("the data holds a number that is not finite");
      }
    }
  }
  void get(bool& value) { value = read<std::uint8_t>() != 0; }
  void get(Vec3& value) { (*this)(value.x, value.y, value.z); }
  void get(Quat& value) { (*this)(value.w, value.x, value.y, value.z); }
  void get(std::string& value) { value = take(read<std::uint32_t>()); }
  template <class T>
  void get(std::vector<T>& values) {
    // The vector grows one item at a time, so that a false count runs out of input before memory.
    values.clear();
    for (auto count = read<std::uint32_t>(); count > 0; --count) {
      get(values.emplace_back());
    }
  }
  template <class T, std::size_t N>
  void get(std::array<T, N>& values) {
    for (T& value : values) {
      get(value);
    }
  }
  template <class T>
  void get(T& value) {
    T::fields(value, *this);
  }

  ByteView in_;
};

Bytes to_bytes(const auto&... values) {
  Bytes out;
  ByteWriter writer(out);
  writer(values...);
  return out;
}

/// Returns the one value that `bytes` holds. Throws Error if there are too few bytes or too many.
template <class T>
T from_bytes(ByteView bytes) {
  ByteReader reader(bytes);
  T value = reader.read<T>();
  if (!reader.rest().empty()) {
    throw Error("the data runs on past its end");
  }
  return value;
}

/// Casts the bytes for C libraries that take them unsigned.
inline const unsigned char* unsigned_data(ByteView bytes) {
  return reinterpret_cast<const unsigned char*>(bytes.data());
}
inline unsigned char* writable_data(Bytes& bytes) {
  return reinterpret_cast<unsigned char*>(bytes.data());
}

}  // namespace hairpin
