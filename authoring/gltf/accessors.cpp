#include "authoring/gltf/accessors.hpp"

#include <glm/gtc/type_ptr.hpp>

namespace hairpin::gltf {
namespace {

template <class Number>
double read_as(ByteReader& reader, bool normalised) {
  const double value = reader.read<Number>();
  return normalised ? std::max(value / std::numeric_limits<Number>::max(), -1.0) : value;
}

double read_component(ByteReader& reader, int type, bool normalised) {
  switch (type) {
    case TINYGLTF_COMPONENT_TYPE_BYTE:
      return read_as<std::int8_t>(reader, normalised);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE:
      return read_as<std::uint8_t>(reader, normalised);
    case TINYGLTF_COMPONENT_TYPE_SHORT:
      return read_as<std::int16_t>(reader, normalised);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT:
      return read_as<std::uint16_t>(reader, normalised);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT:
      return read_as<std::uint32_t>(reader, false);
    case TINYGLTF_COMPONENT_TYPE_FLOAT:
      return read_as<float>(reader, false);
    default:
      throw Error("an accessor has the unknown component type {}", type);
  }
}

ByteReader reader_at(ByteView bytes, std::size_t offset) {
  ByteReader reader(bytes);
  reader.take(offset);
  return reader;
}

template <class Element>
std::vector<Element> read_elements(const tinygltf::Model& gltf, int index, int least_components) {
  const tinygltf::Accessor& accessor = item_of(gltf.accessors, index, "accessor");
  const int components = tinygltf::GetNumComponentsInType(accessor.type);
  if (components < least_components || components > int{sizeof(Element) / sizeof(double)} ||
      accessor.count > most_elements) {
    throw Error("accessor {} has the wrong type, or is too long", index);
  }
  const auto read_element = [&](ByteReader& reader) {
    Element element(0);
    for (int i = 0; i < components; ++i) {
      glm::value_ptr(element)[i] =
          read_component(reader, accessor.componentType, accessor.normalized);
    }
    return element;
  };
  std::vector<Element> elements(accessor.count, Element(0));
  try {
    if (accessor.bufferView >= 0) {
      const ByteView bytes =
          reader_at(view_bytes(gltf, accessor.bufferView), accessor.byteOffset).rest();
      const std::size_t stride = gltf.bufferViews[accessor.bufferView].byteStride;
      ByteReader reader(bytes);
      for (std::size_t i = 0; i < elements.size(); ++i) {
        reader = stride == 0 ? reader : reader_at(bytes, i * stride);
        elements[i] = read_element(reader);
      }
    }
    if (const auto& sparse = accessor.sparse; sparse.isSparse) {
      ByteReader places =
          reader_at(view_bytes(gltf, sparse.indices.bufferView), sparse.indices.byteOffset);
      ByteReader values =
          reader_at(view_bytes(gltf, sparse.values.bufferView), sparse.values.byteOffset);
      for (int i = 0; i < sparse.count; ++i) {
        const double place = read_component(places, sparse.indices.componentType, false);
        if (place < 0 || place >= static_cast<double>(elements.size())) {
          throw Error("it changes an element that does not exist");
        }
        elements[static_cast<std::size_t>(place)] = read_element(values);
      }
    }
  } catch (const Error& error) {
    throw Error("accessor {} is damaged: {}", index, error.what());
  }
  return elements;
}

}  // namespace

ByteView view_bytes(const tinygltf::Model& gltf, int view) {
  const tinygltf::BufferView& part = item_of(gltf.bufferViews, view, "buffer view");
  const std::vector<unsigned char>& data = item_of(gltf.buffers, part.buffer, "buffer").data;
  if (part.byteOffset > data.size() || part.byteLength > data.size() - part.byteOffset) {
    throw Error("buffer view {} runs past the end of its buffer", view);
  }
  return {reinterpret_cast<const char*>(data.data()) + part.byteOffset, part.byteLength};
}

std::vector<glm::dvec4> read_accessor(const tinygltf::Model& gltf, int index) {
  return read_elements<glm::dvec4>(gltf, index, 1);
}

std::vector<glm::dmat4> read_matrices(const tinygltf::Model& gltf, int index) {
  return read_elements<glm::dmat4>(gltf, index, 16);
}

}  // namespace hairpin::gltf
