#include <memory>

#include <stb_image.h>
#include <stb_image_resize.h>

#include "authoring/model/source.hpp"
#include "core/base/text.hpp"
#include "platform/files.hpp"

namespace hairpin::model {

void Source::warn(const std::string& warning) {
  constexpr std::size_t most_warnings = 20;
  if (warnings.size() < most_warnings && std::ranges::count(warnings, warning) == 0) {
    warnings.push_back(warning);
  }
}

int Source::add_texture(ByteView file, const std::string& name, Vec3 tint, bool has_holes) {
  constexpr int widest_source = 8192;
  if (textures.size() == track::most_model_pieces) {
    throw Error("it has more than {} textures. Bake them into fewer", track::most_model_pieces);
  }
  const auto length = static_cast<int>(file.size());
  glm::ivec2 size(0);
  int channels = 0;
  const bool fits =
      stbi_info_from_memory(unsigned_data(file), length, &size.x, &size.y, &channels) != 0 &&
      std::max(size.x, size.y) <= widest_source;
  const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> pixels(
      fits ? stbi_load_from_memory(unsigned_data(file), length, &size.x, &size.y, &channels, 4)
           : nullptr,
      stbi_image_free);
  if (!pixels) {
    warn(fmt::format(
        R"(The texture "{}" is missing, or is not a PNG or JPEG of up to {} pixels a side.)",
        excerpt(name), widest_source));
    return -1;
  }
  const glm::ivec2 kept = glm::min(size, track::widest_model_texture);
  track::ModelTexture texture{kept.x, kept.y, Bytes(std::size_t{4} * kept.x * kept.y, '\0')};
  unsigned char* out = writable_data(texture.pixels);
  stbir_resize_uint8_srgb(pixels.get(), size.x, size.y, 0, out, kept.x, kept.y, 0, 4,
                          has_holes ? 3 : STBIR_ALPHA_CHANNEL_NONE, 0);
  const glm::vec4 gain(glm::pow(glm::clamp(tint, 0.0F, 1.0F), Vec3(1 / 2.2F)), 1);
  for (std::size_t i = 0; i < texture.pixels.size(); ++i) {
    const auto channel = static_cast<int>(i % 4);
    const float value = channel == 3 && !has_holes ? 255.0F : static_cast<float>(out[i]);
    out[i] = static_cast<unsigned char>(std::lround(value * gain[channel]));
  }
  textures.push_back(std::move(texture));
  return static_cast<int>(textures.size()) - 1;
}

std::optional<Bytes> read_beside(const std::filesystem::path& folder, std::string path) {
  std::ranges::replace(path, '\\', '/');
  const std::filesystem::path name = std::filesystem::path(path).filename();
  for (const auto& file : {folder / path, folder / name, folder / "textures" / name}) {
    if (std::error_code ignored; std::filesystem::is_regular_file(file, ignored)) {
      return read_file(file);
    }
  }
  return std::nullopt;
}

}  // namespace hairpin::model
