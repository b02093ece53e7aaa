#pragma once

// A car's body, as its dents leave it.

#include <memory>

#include "client/scenery/model.hpp"
#include "core/rules/scene.hpp"

namespace hairpin::scenery {

/// One model's "hull", and its parts whose names begin "loose_". Places are in the model's axes.
class Bodywork {
 public:
  Bodywork(const Model& model, const sim::CarSettings& car);
  Bodywork(Bodywork&& other) noexcept;
  Bodywork& operator=(Bodywork&& other) noexcept;
  ~Bodywork();

  /// With the vertices near each dent pushed in, and without the parts that are off.
  MeshData dented(const rules::Dents& dents) const;

  /// Those that a deep dent is near.
  std::vector<std::string> parts_off(const rules::Dents& dents) const;

 private:
  struct Shell;

  Vec3 place_of(const rules::Dent& dent) const;

  std::unique_ptr<Shell> shell_;
};

}  // namespace hairpin::scenery
