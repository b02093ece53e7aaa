#include "core/track/prop_model.hpp"

#include "core/base/compression.hpp"
#include "core/base/digest.hpp"
#include "core/base/slug.hpp"
#include "platform/files.hpp"

namespace hairpin::track {
namespace {

constexpr std::string_view model_magic = "HPMODEL\n";
constexpr std::string_view model_folder = "models/";
constexpr std::string_view model_ending = ".mesh";
constexpr std::uint32_t model_version = 1;
constexpr std::size_t largest_model = 64 * mebibyte;

void check_piece(const ModelPiece& piece, const PropModel& model) {
  const auto is_share = [](float value) { return value >= 0 && value <= 1; };
  if (piece.texture < -1 || piece.texture >= std::ssize(model.textures) ||
      !is_share(piece.roughness) || !is_share(piece.metal) || !is_share(piece.glow)) {
    throw Error("a material is impossible");
  }
  if (piece.indices.empty() || piece.indices.size() % 3 != 0 ||
      std::ranges::max(piece.indices) >= piece.vertices.size()) {
    throw Error("a triangle has a corner that does not exist");
  }
  for (const ModelVertex& vertex : piece.vertices) {
    if (glm::length(vertex.position) > 1000 || std::abs(glm::length(vertex.normal) - 1) > 0.01F ||
        (piece.texture < 0 && vertex.colour != glm::clamp(vertex.colour, 0.0F, 1.0F))) {
      throw Error("a vertex is impossible");
    }
  }
}

void check_model(const PropModel& model) {
  if (model.levels.empty() || model.levels.size() > most_model_levels ||
      model.textures.size() > most_model_pieces) {
    throw Error("it has no levels of detail, or too many, or too many textures");
  }
  for (const ModelTexture& texture : model.textures) {
    if (std::min(texture.width, texture.height) < 1 ||
        std::max(texture.width, texture.height) > widest_model_texture ||
        std::ssize(texture.pixels) != std::int64_t{4} * texture.width * texture.height) {
      throw Error("a texture has the wrong size");
    }
  }
  for (const ModelLevel& level : model.levels) {
    if (level.empty() || level.size() > most_model_pieces ||
        triangles_in(level) > most_model_triangles) {
      throw Error("a level must have 1 to {} materials, and at most {} triangles",
                  most_model_pieces, most_model_triangles);
    }
    std::ranges::for_each(level, [&](const ModelPiece& piece) { check_piece(piece, model); });
  }
}

/// Returns the model's size once decompressed, and its compressed frame.
std::pair<std::size_t, ByteView> open_model(const ModelFile& file) {
  if (!file.contents.starts_with(model_magic)) {
    throw Error("it is not a Hairpin model");
  }
  ByteReader reader(ByteView(file.contents).substr(model_magic.size()));
  if (const auto version = reader.read<std::uint32_t>(); version > model_version) {
    throw Error("it has format version {}, but this Hairpin reads up to {}. Update Hairpin",
                version, model_version);
  }
  const std::size_t size = reader.read<std::uint32_t>();
  if (size > largest_model) {
    throw Error("it unpacks to more than the limit of {} MiB", largest_model / mebibyte);
  }
  return {size, reader.rest()};
}

auto naming(const ModelFile& file, auto read) {
  try {
    return read();
  } catch (const Error& error) {
    throw Error("{} cannot be used: {}.", file.path, error.what());
  }
}

}  // namespace

std::size_t triangles_in(const ModelLevel& level) {
  std::size_t corners = 0;
  for (const ModelPiece& piece : level) {
    corners += piece.indices.size();
  }
  return corners / 3;
}

bool is_model_path(std::string_view path) {
  return path == model_path_for(model_title(path));
}

std::string model_path_for(std::string_view name) {
  std::string plain = folded_name(name);
  std::ranges::replace_if(
      plain, [](char letter) { return letter == ' ' || letter == '_' || letter == '.'; }, '-');
  std::string slug = slug_of(name);
  // A model replaces any other with the same path. So if the slug has lost part of the name, a hash
  // of the whole name is added to keep it apart from similar names.
  if (slug.empty() || slug != plain) {
    constexpr int mark_digits = 6;
    slug = fmt::format(
        "{}-{}", slug.empty() ? "model" : slug_of(name, max_slug_characters - mark_digits - 1),
        to_hex(digest(plain.empty() ? name : std::string_view(plain))).substr(0, mark_digits));
  }
  return fmt::format("{}{}{}", model_folder, slug, model_ending);
}

std::string model_title(std::string_view path) {
  if (path.starts_with(model_folder) && path.ends_with(model_ending)) {
    path.remove_prefix(model_folder.size());
    path.remove_suffix(model_ending.size());
  }
  return std::string(path);
}

Bytes encode_model(const PropModel& model) {
  const Bytes plain = to_bytes(model);
  return Bytes(model_magic) + to_bytes(model_version, static_cast<std::uint32_t>(plain.size())) +
         compress(plain);
}

PropModel decode_model(const ModelFile& file) {
  return naming(file, [&] {
    const auto [size, frame] = open_model(file);
    auto model = from_bytes<PropModel>(decompress(frame, size));
    check_model(model);
    return model;
  });
}

std::size_t decoded_size(const ModelFile& file) {
  return naming(file, [&] { return open_model(file).first; });
}

}  // namespace hairpin::track
