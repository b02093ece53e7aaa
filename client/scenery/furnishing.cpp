// The scenery of open country: its fixed props, its trees, its lamps and its fires.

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

void furnish(Scenery& scenery) {
  constexpr float grove_size = 200;  // m
  const track::Furniture& furniture = scenery.track->furniture;
  const Model model = load_model("props");
  std::map<std::pair<int, int>, Grove> groves;
  MeshData unknown;
  for (const track::Prop& prop : furniture.fixed) {
    const track::PropKind& kind = furniture.kinds[prop.kind];
    const Pose pose = prop.place.pose();
    const auto* species = std::ranges::find(species_names, std::string_view(kind.model));
    if (species != species_names.end()) {
      const glm::ivec2 square(glm::floor(Vec2(pose.position) / grove_size));
      Grove& grove = groves[{square.x, square.y}];
      grove.plants.push_back({pose.position, prop.scale, glm::radians(prop.place.degrees.x),
                              Vec3(0.6F + 0.4F * patchiness(Vec2(pose.position) / 7.0F)),
                              static_cast<int>(species - species_names.begin())});
      grove.bounds.add(pose.position + 8 * prop.scale * z_axis, 9 * prop.scale);
    } else if (model.contains(kind.model)) {
      scenery.props.push_back({kind.model, pose, 0, prop.scale});
    } else {
      unknown.add(stand_in_for(kind), pose, Vec3(prop.scale));
    }
  }
  scenery.meshes.push_back({Coat::solid, {}, {}, std::move(unknown)});
  for (auto& [square, grove] : groves) {
    scenery.groves.push_back(std::move(grove));
  }
  for (const track::Lamp& lamp : furniture.lamps) {
    scenery.lamps.push_back({lamp.position, lamp.range,
                             0.2F * square(lamp.range) * Vec3(1, 0.9F, 0.74F), -z_axis, 0.25F});
  }
  scenery.fires = furniture.fires;
}

}  // namespace hairpin::scenery
