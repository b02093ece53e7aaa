#pragma once

// A car's body, as its dents leave it.

#include <memory>

#include "client/scenery/model.hpp"
#include "core/bodies/car/settings.hpp"
#include "core/race/scene.hpp"

namespace hairpin::present {

/// One model's "hull", and its parts whose names begin "loose_". Places are in the model's axes.
class Bodywork {
 public:
  Bodywork(const scenery::Model& model, const car::Settings& car);
  Bodywork(Bodywork&& other) noexcept;
  Bodywork& operator=(Bodywork&& other) noexcept;
  ~Bodywork();

  /// The body, with the vertices near each dent pushed in, and without the parts that are off.
  scenery::MeshData dented(const race::Dents& dents) const;

  /// The names of the loose parts that a deep dent has torn off.
  std::vector<std::string> parts_off(const race::Dents& dents) const;

 private:
  struct Shell;

  Vec3 place_of(const race::Dent& dent) const;

  std::unique_ptr<Shell> shell_;
};

}  // namespace hairpin::present
