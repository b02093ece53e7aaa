#include "client/animation/skeleton_file.hpp"

#include <glm/gtc/quaternion.hpp>
#include <glm/gtc/type_ptr.hpp>

#include "authoring/gltf/file.hpp"
#include "authoring/gltf/geometry.hpp"

namespace hairpin::animation {
namespace {

using gltf::to_game_axes;

Quat game_turn(glm::vec4 value) {
  return {value.w, to_game_axes(value)};
}

Pose rest_of(const tinygltf::Node& node) {
  Pose pose;
  if (!node.translation.empty()) {
    pose.position = to_game_axes(glm::make_vec3(node.translation.data()));
  }
  if (!node.rotation.empty()) {
    pose.rotation = game_turn(glm::make_vec4(node.rotation.data()));
  }
  return pose;
}

int bone_of(const tinygltf::Skin& skin, int node) {
  const auto found = std::ranges::find(skin.joints, node);
  return found == skin.joints.end() ? -1 : static_cast<int>(found - skin.joints.begin());
}

std::vector<Bone> read_bones(const tinygltf::Model& source, const tinygltf::Skin& skin) {
  const std::vector<glm::dmat4> matrices = gltf::read_matrices(source, skin.inverseBindMatrices);
  if (matrices.size() != skin.joints.size()) {
    throw Error("its skin must have a matrix for each bone");
  }
  std::vector<Bone> bones;
  for (const int joint : skin.joints) {
    const glm::mat4 unbind = matrices[bones.size()];
    const Quat turn = glm::quat_cast(unbind);
    bones.push_back({source.nodes.at(joint).name,
                     -1,
                     rest_of(source.nodes[joint]),
                     {to_game_axes(unbind[3]), game_turn({turn.x, turn.y, turn.z, turn.w})}});
  }
  for (int bone = 0; bone < std::ssize(bones); ++bone) {
    for (const int child : source.nodes[skin.joints[bone]].children) {
      if (bone_of(skin, child) <= bone) {
        throw Error("each child of a bone must be a later bone");
      }
      bones[bone_of(skin, child)].parent = bone;
    }
  }
  return bones;
}

Clip read_clip(const tinygltf::Model& source, const tinygltf::Animation& animation) {
  Clip clip;
  for (const tinygltf::AnimationChannel& each : animation.channels) {
    const tinygltf::AnimationSampler& sampler =
        gltf::item_of(animation.samplers, each.sampler, "sampler");
    Channel channel{
        bone_of(source.skins.front(), each.target_node), each.target_path == "rotation", {}, {}};
    for (const glm::dvec4& time : gltf::read_accessor(source, sampler.input)) {
      channel.seconds.push_back(static_cast<float>(time.x));
    }
    for (const glm::dvec4& value : gltf::read_accessor(source, sampler.output)) {
      channel.values.emplace_back(to_game_axes(value), value.w);
    }
    if (channel.bone < 0 || (!channel.turns && each.target_path != "translation") ||
        channel.seconds.empty() || channel.values.size() != channel.seconds.size()) {
      throw Error("the clip \"{}\" must only move and turn bones, linearly", animation.name);
    }
    clip.push_back(std::move(channel));
  }
  return clip;
}

}  // namespace

Skeleton parse_skeleton(ByteView file) {
  const tinygltf::Model source = gltf::parse(file);
  Skeleton skeleton;
  skeleton.bones = read_bones(source, gltf::item_of(source.skins, 0, "skin"));
  for (const tinygltf::Animation& animation : source.animations) {
    skeleton.clips[animation.name] = read_clip(source, animation);
  }
  return skeleton;
}

}  // namespace hairpin::animation
