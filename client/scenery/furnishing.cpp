// What a track's author has put in its scenery: fixed props, trees, lamps and fires.

#include "client/scenery/builders.hpp"
#include "client/scenery/model.hpp"

namespace hairpin::scenery {

MeshData stand_in_for(const track::PropKind& kind) {
  MeshData cube;
  for (int axis = 0; axis < 3; ++axis) {
    for (const float side : {-0.5F, 0.5F}) {
      const auto corner = [&](float u, float v) {
        Vec3 point(side);
        point[(axis + 1) % 3] = u * side;
        point[(axis + 2) % 3] = v / 2;
        return point;
      };
      cube.add_quad({corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)},
                    linear_colour(0xB0A89C));
    }
  }
  MeshData mesh;
  for (const track::Volume& volume : kind.volumes) {
    mesh.add(cube, volume.middle.pose(), volume.size);
  }
  return mesh;
}

namespace {

/// A part for each level, and after it one for each of the level's textures.
void add_parts(const std::string& name, const track::PropModel& source, Model& model) {
  std::vector<std::shared_ptr<const track::ModelTexture>> textures;
  textures.reserve(source.textures.size());
  for (const track::ModelTexture& texture : source.textures) {
    textures.push_back(std::make_shared<const track::ModelTexture>(texture));
  }
  for (std::size_t level = 0; level < source.levels.size(); ++level) {
    const std::string part = fmt::format("{}_LOD_{}", name, level);
    model.try_emplace(part);
    for (const track::ModelPiece& piece : source.levels[level]) {
      MeshData mesh{{}, piece.indices};
      for (const track::ModelVertex& vertex : piece.vertices) {
        mesh.vertices.push_back({vertex.position, vertex.normal, vertex.colour,
                                 finish(Role::plain, piece.roughness, piece.glow, piece.metal)});
      }
      MeshData& into = model[piece.texture < 0 ? part : fmt::format("{}+{}", part, piece.texture)];
      into.add(mesh);
      into.texture = piece.texture < 0 ? nullptr : textures[piece.texture];
    }
  }
}

Model own_models_of(const track::Track& track) {
  Model model;
  const Model shipped = track.objects.kinds.empty() ? Model() : load_model("props");
  for (const track::PropKind& kind : track.objects.kinds) {
    const auto file = std::ranges::find(*track.models, kind.model, &track::ModelFile::path);
    if (shipped.contains(kind.model) || model.contains(kind.model + "_LOD_0")) {
      continue;
    }
    try {
      if (file != track.models->end()) {
        add_parts(kind.model, track::decode_model(*file), model);
      }
    } catch (const Error&) {
      // A race can do without the model. `hairpin track check` says what is wrong.
    }
    model.try_emplace(kind.model + "_LOD_0", stand_in_for(kind));
  }
  return model;
}

}  // namespace

std::optional<int> species_of(const track::PropKind& kind) {
  const auto* found = std::ranges::find(species_names, std::string_view(kind.model));
  return found == species_names.end() ? std::nullopt
                                      : std::optional<int>(found - species_names.begin());
}

void refurnish(Scenery& scenery) {
  const track::Objects& objects = scenery.track->objects;
  scenery.props.resize(scenery.dressing_props);
  for (const track::Prop& prop : objects.fixed) {
    if (const track::PropKind& kind = objects.kinds[prop.kind]; !species_of(kind)) {
      scenery.props.push_back({kind.model, prop.place.pose(), 0, prop.scale});
    }
  }
  scenery.lamps.resize(scenery.dressing_lamps);
  for (const track::Lamp& lamp : objects.lamps) {
    scenery.lamps.push_back({lamp.position, lamp.range,
                             0.2F * square(lamp.range) * Vec3(1, 0.9F, 0.74F), -z_axis, 0.25F});
  }
  scenery.fires.resize(scenery.dressing_fires);
  scenery.fires.insert(scenery.fires.end(), objects.fires.begin(), objects.fires.end());
}

void furnish(Scenery& scenery) {
  constexpr float grove_size = 200;  // m
  const track::Objects& objects = scenery.track->objects;
  std::map<std::pair<int, int>, Grove> groves;
  for (const track::Prop& prop : objects.fixed) {
    if (const auto species = species_of(objects.kinds[prop.kind])) {
      const Vec3 foot = prop.place.position;
      const glm::ivec2 square(glm::floor(Vec2(foot) / grove_size));
      Grove& grove = groves[{square.x, square.y}];
      grove.plants.push_back({foot, prop.scale, glm::radians(prop.place.degrees.x),
                              Vec3(0.6F + 0.4F * patchiness(Vec2(foot) / 7.0F)), *species});
      grove.bounds.add(foot + 8 * prop.scale * z_axis, 9 * prop.scale);
    }
  }
  for (auto& [square, grove] : groves) {
    scenery.groves.push_back(std::move(grove));
  }
  scenery.own_models = own_models_of(*scenery.track);
  scenery.dressing_props = scenery.props.size();
  scenery.dressing_lamps = scenery.lamps.size();
  scenery.dressing_fires = scenery.fires.size();
  refurnish(scenery);
}

}  // namespace hairpin::scenery
