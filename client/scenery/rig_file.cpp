// Reads a skin and its animations from glTF.

#include <glm/gtc/quaternion.hpp>
#include <glm/gtc/type_ptr.hpp>

#include "client/scenery/gltf_reading.hpp"
#include "client/scenery/people.hpp"
#include "core/base/error.hpp"

namespace hairpin::scenery {
namespace {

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

std::vector<animation::Bone> read_bones(const tinygltf::Model& gltf, const tinygltf::Skin& skin) {
  const std::vector<float> matrices = read_numbers(gltf, skin.inverseBindMatrices);
  if (skin.joints.size() > most_bones || matrices.size() != 16 * skin.joints.size()) {
    throw Error("its skin must have a matrix for each of at most {} bones", most_bones);
  }
  std::vector<animation::Bone> bones;
  for (const int joint : skin.joints) {
    const glm::mat4 unbind = glm::make_mat4(&matrices[16 * bones.size()]);
    const Quat turn = glm::quat_cast(unbind);
    bones.push_back({gltf.nodes.at(joint).name,
                     -1,
                     rest_of(gltf.nodes[joint]),
                     {to_game_axes(unbind[3]), game_turn({turn.x, turn.y, turn.z, turn.w})}});
  }
  for (int bone = 0; bone < std::ssize(bones); ++bone) {
    for (const int child : gltf.nodes[skin.joints[bone]].children) {
      if (bone_of(skin, child) <= bone) {
        throw Error("each child of a bone must be a later bone");
      }
      bones[bone_of(skin, child)].parent = bone;
    }
  }
  return bones;
}

animation::Clip read_clip(const tinygltf::Model& gltf, const tinygltf::Animation& animation) {
  animation::Clip clip;
  for (const tinygltf::AnimationChannel& source : animation.channels) {
    const tinygltf::AnimationSampler& sampler = animation.samplers.at(source.sampler);
    animation::Channel channel{bone_of(gltf.skins.at(0), source.target_node),
                               source.target_path == "rotation",
                               read_numbers(gltf, sampler.input),
                               {}};
    const std::vector<float> numbers = read_numbers(gltf, sampler.output);
    const std::size_t width = channel.turns ? 4 : 3;
    if (channel.bone < 0 || (!channel.turns && source.target_path != "translation") ||
        channel.seconds.empty() || numbers.size() != width * channel.seconds.size()) {
      throw Error("the clip \"{}\" must only move and turn bones, linearly", animation.name);
    }
    for (std::size_t i = 0; i < numbers.size(); i += width) {
      channel.values.emplace_back(to_game_axes(glm::make_vec3(&numbers[i])),
                                  numbers[i + width - 1]);
    }
    clip.push_back(std::move(channel));
  }
  return clip;
}

}  // namespace

Rig load_rig(const std::string& name) {
  Rig rig;
  with_gltf(name, [&](const tinygltf::Model& gltf) {
    rig.skeleton.bones = read_bones(gltf, gltf.skins.at(0));
    for (const tinygltf::Animation& animation : gltf.animations) {
      rig.skeleton.clips[animation.name] = read_clip(gltf, animation);
    }
    rig.meshes = meshes_in(gltf);
  });
  return rig;
}

}  // namespace hairpin::scenery
