#include <numeric>

#include <glm/gtc/matrix_inverse.hpp>
#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>
#include <glm/gtc/type_ptr.hpp>
#include <nlohmann/json.hpp>

#include "authoring/model/gltf_accessors.hpp"
#include "authoring/model/source.hpp"
#include "core/base/json.hpp"
#include "core/base/text.hpp"

namespace hairpin::model {
namespace {

/// Pictures are kept as they are, and decoded only if they are used.
bool keep_picture(tinygltf::Image* image, int /*index*/, std::string* /*fault*/,
                  std::string* /*warning*/, int /*width*/, int /*height*/,
                  const unsigned char* bytes, int size, void* /*user*/) {
  // The library does not check that a buffer view lies within its buffer.
  if (image->bufferView < 0) {
    image->image.assign(bytes, bytes + size);
  }
  return true;
}

tinygltf::FsCallbacks files_beside(std::filesystem::path& folder) {
  return {
      [](const std::string& /*path*/, void* /*user*/) { return true; },
      [](const std::string& path, void* /*user*/) { return path; },
      [](std::vector<unsigned char>* out, std::string* fault, const std::string& path, void* user) {
        const auto file = read_beside(*static_cast<std::filesystem::path*>(user), path);
        *fault = file ? "" : "it is missing";
        if (file) {
          out->assign(file->begin(), file->end());
        }
        return file.has_value();
      },
      nullptr, &folder};
}

/// What the library would not survive, or would word badly.
void check_header(const Json& parsed) {
  const JsonView json(parsed, "it");
  if (!json.has("asset") || !json["asset"].has("version") ||
      !json["asset"]["version"].raw().is_string() ||
      !json["asset"]["version"].text().starts_with("2.")) {
    throw Error("it is not glTF 2.0");
  }
  if (json.has("extensionsRequired")) {
    for (const JsonView& each : json["extensionsRequired"].items(0, 100)) {
      if (const std::string name = each.text();
          name.ends_with("_compression") || name.starts_with("KHR_technique")) {
        throw Error("it needs the extension {}. Export it without that", excerpt(name));
      }
    }
  }
  // It marks the buffer view of each primitive's indices, without looking to see that there is one.
  const auto list = [](const JsonView& owner, const char* key) {
    return owner.has(key) ? owner[key].items(0, 1'000'000) : std::vector<JsonView>();
  };
  const std::vector<JsonView> accessors = list(json, "accessors");
  const int views = static_cast<int>(list(json, "bufferViews").size());
  for (const JsonView& accessor : accessors) {
    if (accessor.has("bufferView")) {
      accessor["bufferView"].integer(0, views - 1);
    }
  }
  for (const JsonView& mesh : list(json, "meshes")) {
    for (const JsonView& primitive : list(mesh, "primitives")) {
      const int last = static_cast<int>(accessors.size()) - 1;
      if (primitive.has("indices")) {
        accessors[primitive["indices"].integer(0, last)]["bufferView"].integer(0, views - 1);
      }
      for (const auto& attribute : primitive["attributes"].raw().items()) {
        primitive["attributes"][attribute.key()].integer(0, last);
      }
    }
  }
}

tinygltf::Model parse_gltf(ByteView file, std::filesystem::path folder) {
  const bool binary = file.starts_with("glTF");
  const std::string decoded = binary ? "" : decode_text(file);
  ByteView text = decoded;
  if (binary) {
    ByteReader header(file);
    header.take(12);
    const auto length = header.read<std::uint32_t>();
    header.take(4);
    text = header.take(length);
  }
  check_header(parse_json(text, "its JSON"));
  tinygltf::TinyGLTF loader;
  loader.SetImageLoader(keep_picture, nullptr);
  loader.SetFsCallbacks(files_beside(folder));
  tinygltf::Model gltf;
  std::string fault;
  std::string warning;
  if (!(binary ? loader.LoadBinaryFromMemory(&gltf, &fault, &warning, unsigned_data(file),
                                             static_cast<unsigned>(file.size()))
               : loader.LoadASCIIFromString(&gltf, &fault, &warning, text.data(),
                                            static_cast<unsigned>(text.size()), ""))) {
    throw Error("{}", fault.empty() ? "it is damaged" : fault.substr(0, fault.find('\n')));
  }
  return gltf;
}

glm::dmat4 local_matrix(const tinygltf::Node& node) {
  if (node.matrix.size() == 16) {
    return glm::make_mat4(node.matrix.data());
  }
  glm::dmat4 matrix(1);
  if (node.translation.size() == 3) {
    matrix = glm::translate(matrix, glm::make_vec3(node.translation.data()));
  }
  if (const auto& turn = node.rotation; turn.size() == 4) {
    matrix *= glm::mat4_cast(glm::normalize(glm::dquat(turn[3], turn[0], turn[1], turn[2])));
  }
  return node.scale.size() == 3 ? glm::scale(matrix, glm::make_vec3(node.scale.data())) : matrix;
}

std::vector<std::uint32_t> triangle_list(std::vector<std::uint32_t> corners, int mode) {
  if (mode == TINYGLTF_MODE_TRIANGLES) {
    corners.resize(corners.size() / 3 * 3);
    return corners;
  }
  std::vector<std::uint32_t> list;
  for (std::size_t i = 0; i + 2 < corners.size(); ++i) {
    const bool fan = mode == TINYGLTF_MODE_TRIANGLE_FAN;
    const std::size_t odd = fan ? 0 : i % 2;
    list.insert(list.end(), {corners[fan ? 0 : i], corners[i + 1 + odd], corners[i + 2 - odd]});
  }
  return list;
}

/// The same triangles again, facing the other way.
void add_backs(track::ModelPiece& piece) {
  const auto count = static_cast<std::uint32_t>(piece.vertices.size());
  for (std::uint32_t i = 0; i < count; ++i) {
    piece.vertices.push_back(piece.vertices[i]);
    piece.vertices.back().normal *= -1;
  }
  for (std::size_t i = piece.indices.size(); i-- > 0;) {
    piece.indices.push_back(piece.indices[i] + count);
  }
}

class GltfReader {
 public:
  explicit GltfReader(tinygltf::Model gltf) : gltf_(std::move(gltf)) {}

  Source read() && {
    struct Visit {
      int node;
      glm::dmat4 parent{1};
      std::optional<int> level = {};
    };
    if (gltf_.scenes.empty()) {
      throw Error("it has no scene");
    }
    std::vector<Visit> open;
    for (const int root : item_of(gltf_.scenes, std::max(gltf_.defaultScene, 0), "scene").nodes) {
      open.push_back({root});
    }
    std::vector<bool> seen(gltf_.nodes.size());
    for (std::size_t next = 0; next < open.size(); ++next) {
      const Visit visit = open[next];
      const tinygltf::Node& node = item_of(gltf_.nodes, visit.node, "node");
      if (seen[visit.node]) {
        throw Error("node {} is its own ancestor, or has two parents", visit.node);
      }
      seen[visit.node] = true;
      const glm::dmat4 world = visit.parent * local_matrix(node);
      const std::optional<int> level = level_in(node.name) ? level_in(node.name) : visit.level;
      add_node(node, world, level);
      for (const int child : node.children) {
        open.push_back({child, world, level});
      }
    }
    return std::move(source_);
  }

 private:
  struct Paint {
    track::ModelPiece blank;
    Vec3 colour{1};
    std::string coordinates = {};  ///< The attribute that its texture goes by.
    bool two_sided = false;
  };

  void add_node(const tinygltf::Node& node, const glm::dmat4& world, std::optional<int> level) {
    const auto column = [&](int i) { return glm::vec4(to_game_axes(world[i]), i == 3 ? 1 : 0); };
    SourceNode made{node.name, {column(2), column(0), column(1), column(3)}, {}, level};
    if (node.mesh >= 0) {
      for (const tinygltf::Primitive& each : item_of(gltf_.meshes, node.mesh, "mesh").primitives) {
        if (each.mode >= TINYGLTF_MODE_TRIANGLES && each.attributes.contains("POSITION")) {
          made.pieces.push_back(read_piece(each, world));
        } else {
          source_.warn("Its points and lines are left out.");
        }
      }
    }
    source_.nodes.push_back(std::move(made));
  }

  int add_texture(int index, Vec3 tint, bool has_holes) {
    const int picture = item_of(gltf_.textures, index, "texture").source;
    if (picture < 0) {
      return source_.add_texture({}, fmt::format("{}", index), tint, false);
    }
    const tinygltf::Image& image = item_of(gltf_.images, picture, "image");
    return source_.add_texture(
        image.bufferView >= 0
            ? view_bytes(gltf_, image.bufferView)
            : ByteView(reinterpret_cast<const char*>(image.image.data()), image.image.size()),
        image.uri.empty() ? image.name : image.uri, tint, has_holes);
  }

  const Paint& paint_of(int index) {
    const auto [found, is_new] = paints_.try_emplace(index);
    Paint& paint = found->second;
    if (is_new && index >= 0) {
      const tinygltf::Material& material = item_of(gltf_.materials, index, "material");
      const tinygltf::PbrMetallicRoughness& surface = material.pbrMetallicRoughness;
      const auto share = [](double value) {
        return static_cast<float>(std::clamp(value, 0.0, 1.0));
      };
      if (surface.baseColorFactor.size() == 4) {
        paint.colour = glm::make_vec3(surface.baseColorFactor.data());
      }
      // Maps of these are not kept, and the factor alone would make all of it shine.
      const bool mapped = surface.metallicRoughnessTexture.index >= 0;
      paint.blank.roughness = mapped ? 0.7F : share(surface.roughnessFactor);
      paint.blank.metal = mapped ? 0 : share(surface.metallicFactor);
      if (material.emissiveTexture.index < 0 && !material.emissiveFactor.empty()) {
        paint.blank.glow = share(std::ranges::max(material.emissiveFactor));
      }
      const bool has_holes = material.alphaMode != "OPAQUE";
      if (surface.baseColorTexture.index >= 0) {
        paint.blank.texture = add_texture(surface.baseColorTexture.index, paint.colour, has_holes);
        paint.coordinates = fmt::format("TEXCOORD_{}", surface.baseColorTexture.texCoord);
      }
      // Blender marks every material so, and only a cut-out is sure to be seen from behind.
      paint.two_sided = material.doubleSided && has_holes;
    }
    return paint;
  }

  std::vector<glm::dvec4> attribute(const tinygltf::Primitive& primitive, const std::string& name,
                                    std::size_t count) const {
    const auto found = primitive.attributes.find(name);
    if (found == primitive.attributes.end()) {
      return {};
    }
    std::vector<glm::dvec4> values = read_accessor(gltf_, found->second);
    if (values.size() != count) {
      throw Error("a mesh has {} positions, but {} of {}", count, values.size(), name);
    }
    return values;
  }

  std::vector<std::uint32_t> corners_of(const tinygltf::Primitive& primitive,
                                        std::size_t vertices) const {
    std::vector<std::uint32_t> corners(primitive.indices < 0 ? vertices : 0);
    std::iota(corners.begin(), corners.end(), 0);
    if (primitive.indices >= 0) {
      for (const glm::dvec4& index : read_accessor(gltf_, primitive.indices)) {
        if (index.x < 0 || index.x >= static_cast<double>(vertices)) {
          throw Error("a triangle has corner {}, but its mesh has {}", index.x, vertices);
        }
        corners.push_back(static_cast<std::uint32_t>(index.x));
      }
    }
    return triangle_list(std::move(corners), primitive.mode);
  }

  track::ModelPiece read_piece(const tinygltf::Primitive& primitive, const glm::dmat4& world) {
    const Paint& paint = paint_of(primitive.material);
    const auto positions = read_accessor(gltf_, primitive.attributes.at("POSITION"));
    const auto normals = attribute(primitive, "NORMAL", positions.size());
    const auto shades = attribute(primitive, "COLOR_0", positions.size());
    const auto places = attribute(primitive, paint.coordinates, positions.size());
    track::ModelPiece piece = paint.blank;
    piece.texture = places.empty() ? -1 : piece.texture;
    piece.indices = corners_of(primitive, positions.size());
    read_so_far_ += std::max(piece.indices.size(), positions.size());
    if (read_so_far_ > 3 * most_source_triangles) {
      throw Error("it has more than {} triangles", most_source_triangles);
    }
    const glm::dmat3 for_normals = glm::inverseTranspose(glm::dmat3(world));
    for (std::size_t i = 0; i < positions.size(); ++i) {
      const Vec3 colour = paint.colour * (shades.empty() ? Vec3(1) : Vec3(shades[i]));
      piece.vertices.push_back(
          {to_game_axes(world * glm::dvec4(glm::dvec3(positions[i]), 1)),
           normals.empty() ? Vec3(0) : to_game_axes(for_normals * glm::dvec3(normals[i])),
           piece.texture < 0 ? colour : Vec3(Vec2(places[i]), 0)});
    }
    if (glm::determinant(world) < 0) {
      std::ranges::reverse(piece.indices);
    }
    if (paint.two_sided) {
      add_backs(piece);
    }
    return piece;
  }

  tinygltf::Model gltf_;
  Source source_;
  std::map<int, Paint> paints_;
  std::size_t read_so_far_ = 0;
};

}  // namespace

Source read_gltf(ByteView file, const std::filesystem::path& folder) {
  return GltfReader(parse_gltf(file, folder)).read();
}

}  // namespace hairpin::model
