#pragma once

// Private to this folder.

#include <glm/ext/vector_double4.hpp>
#include <tiny_gltf.h>

#include "core/base/bytes.hpp"

namespace hairpin::model {

/// Throws Error, saying what it is one of, unless there is such an item.
template <class Item>
const Item& item_of(const std::vector<Item>& items, int index, std::string_view what) {
  if (index < 0 || index >= std::ssize(items)) {
    throw Error("it refers to {} {}, which does not exist", what, index);
  }
  return items[index];
}

ByteView view_bytes(const tinygltf::Model& gltf, int view);

/// Of any number type, sparse or not. Throws Error if it does not lie within its buffer.
std::vector<glm::dvec4> read_accessor(const tinygltf::Model& gltf, int index);

}  // namespace hairpin::model
