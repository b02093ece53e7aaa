#pragma once

// Reads the numbers in a glTF file's buffers. Every index and range is checked.

#include <glm/ext/vector_double4.hpp>
#include <glm/mat4x4.hpp>
#include <tiny_gltf.h>

#include "core/base/bytes.hpp"

namespace hairpin::gltf {

inline constexpr std::size_t most_elements = 6'000'000;  ///< In one accessor.

/// Throws Error if there is no such item. `what` names the kind of item in the message.
template <class Item>
const Item& item_of(const std::vector<Item>& items, int index, std::string_view what) {
  if (index < 0 || index >= std::ssize(items)) {
    throw Error("it refers to {} {}, which does not exist", what, index);
  }
  return items[index];
}

ByteView view_bytes(const tinygltf::Model& gltf, int view);

/// Reads scalars or vectors of any number type, sparse or not. Throws Error if the accessor does
/// not lie within its buffer.
std::vector<glm::dvec4> read_accessor(const tinygltf::Model& gltf, int index);

/// The same, for an accessor of 4x4 matrices.
std::vector<glm::dmat4> read_matrices(const tinygltf::Model& gltf, int index);

}  // namespace hairpin::gltf
