#include "authoring/gltf/file.hpp"

#include <nlohmann/json.hpp>

#include "core/base/json.hpp"
#include "core/base/text.hpp"

namespace hairpin::gltf {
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

tinygltf::FsCallbacks callbacks_for(FileReader& reader) {
  return {
      [](const std::string& /*path*/, void* /*user*/) { return true; },
      [](const std::string& path, void* /*user*/) { return path; },
      [](std::vector<unsigned char>* out, std::string* fault, const std::string& path, void* user) {
        const FileReader& read = *static_cast<FileReader*>(user);
        const std::optional<Bytes> file = read ? read(path) : std::nullopt;
        *fault = file ? "" : "it is missing";
        if (file) {
          out->assign(file->begin(), file->end());
        }
        return file.has_value();
      },
      nullptr, &reader};
}

/// Refuses the files that would crash tinygltf, or that it would refuse with an unclear message.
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
  // tinygltf writes to the buffer view of each primitive's indices without checking that it exists.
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

}  // namespace

tinygltf::Model parse(ByteView file, FileReader read_other) {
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
  loader.SetFsCallbacks(callbacks_for(read_other));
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

}  // namespace hairpin::gltf
