#include <sstream>

#include <tiny_obj_loader.h>

#include "authoring/model/source.hpp"
#include "core/base/text.hpp"

namespace hairpin::model {
namespace {

class MaterialsBeside : public tinyobj::MaterialReader {
 public:
  MaterialsBeside(const std::filesystem::path& folder, Source& source)
      : folder_(folder), source_(source) {}

  bool operator()(const std::string& name, std::vector<tinyobj::material_t>* materials,
                  std::map<std::string, int>* indices, std::string* warning,
                  std::string* fault) override {
    const std::optional<Bytes> file = read_beside(folder_, name);
    if (!file) {
      source_.warn(fmt::format(R"(The file of materials "{}" is missing.)", excerpt(name)));
      return false;
    }
    std::istringstream text(decode_text(*file));
    tinyobj::LoadMtl(indices, materials, &text, warning, fault);
    return true;
  }

 private:
  const std::filesystem::path& folder_;
  Source& source_;
};

/// Returns element `index` of a list of numbers that come `Size` at a time.
template <int Size>
glm::vec<Size, float> element_of(const std::vector<float>& numbers, int index, const char* what) {
  if (index < 0 || std::size_t{Size} * (index + std::size_t{1}) > numbers.size()) {
    throw Error("a face has a {} that does not exist", what);
  }
  glm::vec<Size, float> element;
  std::copy_n(&numbers[std::size_t{Size} * index], Size, &element.x);
  return element;
}

class ObjReader {
 public:
  explicit ObjReader(const std::filesystem::path& folder) : folder_(folder) {}

  Source read(ByteView file) && {
    std::istringstream text(decode_text(file));
    MaterialsBeside beside(folder_, source_);
    std::vector<tinyobj::shape_t> shapes;
    std::string warning;
    std::string fault;
    if (!tinyobj::LoadObj(&numbers_, &shapes, &materials_, &warning, &fault, &text, &beside)) {
      throw Error("{}", fault.substr(0, fault.find('\n')));
    }
    for (const tinyobj::shape_t& shape : shapes) {
      add_shape(shape);
    }
    return std::move(source_);
  }

 private:
  const track::ModelPiece& blank_for(int index) {
    const auto [found, is_new] = blanks_.try_emplace(index);
    if (is_new && index >= 0) {
      const tinyobj::material_t& material = materials_.at(index);
      found->second.roughness =
          std::clamp(1 - std::sqrt(std::abs(material.shininess) / 1000), 0.2F, 1.0F);
      if (const std::string& name = material.diffuse_texname; !name.empty()) {
        found->second.texture = source_.add_texture(read_beside(folder_, name).value_or(""), name,
                                                    Vec3(1), !material.alpha_texname.empty());
      }
    }
    return found->second;
  }

  track::ModelVertex vertex_at(const tinyobj::index_t& corner, int material, bool textured) const {
    track::ModelVertex vertex{
        to_game_axes(element_of<3>(numbers_.vertices, corner.vertex_index, "corner")), Vec3(0)};
    if (corner.normal_index >= 0) {
      vertex.normal = to_game_axes(element_of<3>(numbers_.normals, corner.normal_index, "normal"));
    }
    if (textured) {
      const Vec2 place = corner.texcoord_index < 0
                             ? Vec2(0)
                             : element_of<2>(numbers_.texcoords, corner.texcoord_index, "place");
      vertex.colour = {place.x, 1 - place.y, 0};
    } else {
      const auto* paint = material < 0 ? nullptr : &materials_.at(material);
      vertex.colour = element_of<3>(numbers_.colors, corner.vertex_index, "colour") *
                      (paint == nullptr || !paint->diffuse_texname.empty()
                           ? Vec3(0.8F)
                           : Vec3(paint->diffuse[0], paint->diffuse[1], paint->diffuse[2]));
    }
    return vertex;
  }

  void add_shape(const tinyobj::shape_t& shape) {
    const tinyobj::mesh_t& mesh = shape.mesh;
    corners_ += mesh.indices.size();
    if (corners_ > 3 * most_source_triangles) {
      throw Error("it has more than {} triangles", most_source_triangles);
    }
    std::map<int, track::ModelPiece> pieces;
    for (std::size_t i = 0; i < mesh.indices.size() / 3 * 3; ++i) {
      const int material = mesh.material_ids.at(i / 3);
      track::ModelPiece& piece = pieces.try_emplace(material, blank_for(material)).first->second;
      piece.indices.push_back(static_cast<std::uint32_t>(piece.vertices.size()));
      piece.vertices.push_back(vertex_at(mesh.indices[i], material, piece.texture >= 0));
    }
    SourceNode node{shape.name, glm::mat4(1), {}, level_in(shape.name)};
    for (auto& [material, piece] : pieces) {
      node.pieces.push_back(std::move(piece));
    }
    if (!node.pieces.empty()) {
      source_.nodes.push_back(std::move(node));
    }
  }

  const std::filesystem::path& folder_;
  Source source_;
  tinyobj::attrib_t numbers_;
  std::vector<tinyobj::material_t> materials_;
  std::map<int, track::ModelPiece> blanks_;
  std::size_t corners_ = 0;
};

}  // namespace

Source read_obj(ByteView file, const std::filesystem::path& folder) {
  return ObjReader(folder).read(file);
}

}  // namespace hairpin::model
