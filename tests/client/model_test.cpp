#include "client/scenery/model.hpp"

#include <nlohmann/json.hpp>

#include "tests/support/testing.hpp"

namespace hairpin::test {
namespace {

using nlohmann::json;

/// A glTF file whose one mesh is a square of two triangles, with indices of one byte. Its corners
/// are (0,0,0), (1,0,0), (1,1,0) and (0,1,0), and it faces along z.
Bytes square_file(const json& nodes,
                  const std::array<std::uint8_t, 6>& indices = {0, 1, 2, 0, 2, 3}) {
  Bytes data;
  const auto append = [](Bytes& bytes, const auto& value) {
    bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
  };
  append(data, std::array<float, 12>{0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0});
  append(data, std::array<float, 12>{0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1});
  append(data, indices);
  data.resize(104);
  json description = json::parse(R"({
    "asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "materials": [{"name": "paint"}],
    "meshes": [{"primitives": [
      {"attributes": {"POSITION": 0, "NORMAL": 1}, "indices": 2, "material": 0}]}],
    "buffers": [{"byteLength": 104}],
    "bufferViews": [{"buffer": 0, "byteLength": 104}],
    "accessors": [
      {"bufferView": 0, "componentType": 5126, "count": 4, "type": "VEC3"},
      {"bufferView": 0, "byteOffset": 48, "componentType": 5126, "count": 4, "type": "VEC3"},
      {"bufferView": 0, "byteOffset": 96, "componentType": 5121, "count": 6, "type": "SCALAR"}]})");
  description["nodes"] = nodes;
  std::string text = description.dump();
  text.resize((text.size() + 3) / 4 * 4, ' ');
  const auto number = [&](std::size_t value) {
    Bytes bytes;
    append(bytes, static_cast<std::uint32_t>(value));
    return bytes;
  };
  return "glTF" + number(2) + number(28 + text.size() + data.size()) + number(text.size()) +
         "JSON" + text + number(data.size()) + Bytes("BIN\0", 4) + data;
}

json one_node() {
  return json::parse(R"([{"name": "square", "mesh": 0}])");
}

TEST(GameModel, HasIndicesOfOneByteReadAsSuch) {
  EXPECT_THAT(scenery::parse_model(square_file(one_node())).at("square").indices,
              testing::ElementsAre(0, 1, 2, 0, 2, 3));
}

TEST(GameModel, IsMovedTurnedAndScaledByItsNodeAndItsParents) {
  // The parent lifts it by 10 m, and turns it a quarter about glTF's y, from z toward x.
  const json nodes = json::parse(R"([
    {"translation": [0, 10, 0], "rotation": [0, 0.70710678, 0, 0.70710678], "children": [1]},
    {"name": "square", "mesh": 0, "scale": [2, 2, 2]}])");
  const scenery::Vertex corner =
      scenery::parse_model(square_file(nodes)).at("square").vertices.at(2);
  EXPECT_LT(glm::distance(corner.position, Vec3(-2, 0, 12)), 1e-5);
  EXPECT_LT(glm::distance(corner.normal, y_axis), 1e-5);
}

TEST(GameModel, IsRefusedIfATriangleHasACornerThatDoesNotExist) {
  EXPECT_THAT(error_of([] {
                scenery::parse_model(square_file(one_node(), {0, 1, 2, 0, 2, 9}));
              }),
              testing::HasSubstr("a triangle has corner 9, but its mesh has 4"));
}

}  // namespace
}  // namespace hairpin::test
