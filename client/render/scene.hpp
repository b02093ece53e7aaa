#pragma once

#include <memory>
#include <span>

#include "client/render/instance.hpp"
#include "client/render/material.hpp"
#include "client/render/particle.hpp"
#include "client/scenery/daylight.hpp"
#include "client/scenery/scenery.hpp"

namespace hairpin::render {

/// The renderer uploads a model when it first meets it, and frees it when the last pointer has
/// gone.
using ModelPointer = std::shared_ptr<const scenery::Model>;

/// One copy of one part of a model. Distances are metres from the camera, at full detail.
struct Piece {
  std::string part;
  Instance instance;
  /// Level of detail n is drawn out to `limits[n]`. If this is empty, the part's size decides.
  std::span<const float> limits = {};
  float detail = 1;  ///< Multiplies every distance here.
  Vec3 anchor{0};    ///< The two reaches are measured to this point.
  scenery::Reach reach = {};
  scenery::Reach shadow_reach = {};
};

/// Pieces of one model. All the copies of a part are drawn in one call.
struct Batch {
  ModelPointer model;
  Material material;
  std::vector<Piece> pieces = {};
};

/// A skinned mesh, about the size of a person.
struct Actor {
  ModelPointer model;
  std::string mesh;
  Vec3 middle{0};
  std::vector<Pose> bones;  ///< Each takes the mesh's axes to the world's.
  Vec3 tint{1};
  float opacity = 1;
  /// This bone's vertices shrink to `hidden_at`, except in shadows: for a head that the camera is
  /// in.
  std::optional<std::size_t> hidden_bone = {};
  Vec3 hidden_at{0};
};

enum class Precipitation { none, rain, snow };

/// All that is drawn in one frame besides the scenery, as plain data.
struct Scene {
  scenery::Daylight daylight = scenery::daylight_at(10 * 60 + 30, 0);
  /// Changing this compiles shaders, so keep it for a whole race, and vary `wetness`.
  Precipitation precipitation = Precipitation::none;
  float wetness = 0;  ///< 0 to 1
  float clock = 0;    ///< s, for the clouds, the waves and the wind

  std::vector<Batch> batches;
  std::vector<Actor> actors;
  std::vector<scenery::Light> lights;
  std::vector<Particle> particles;
  Vec3 eye_velocity{0};  ///< m/s, which stretches streaks of rain

  scenery::MeshData ground_shadows;               ///< As content/shaders/shade.frag takes them.
  const scenery::MeshData* skid_marks = nullptr;  ///< Likewise. It may be null.
  scenery::MeshData markings;                     ///< Solid shapes that lie on the ground.
};

}  // namespace hairpin::render
