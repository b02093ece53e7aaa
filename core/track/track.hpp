#pragma once

#include <memory>
#include <string>
#include <vector>

#include "core/track/event.hpp"
#include "core/track/obstacles.hpp"
#include "core/track/prop_model.hpp"
#include "core/track/road.hpp"
#include "core/track/road_spline.hpp"
#include "core/track/terrain.hpp"
#include "core/track/water.hpp"

namespace hairpin::track {

/// A place to race. Read-only once loaded, so many races can share one.
struct Track {
  std::string title;
  /// Added to a position, gives the coordinates of the file that the track was made from. It keeps
  /// map coordinates, which run to millions, out of single-precision physics.
  glm::dvec3 origin{0};
  Road road;  ///< Empty in open country.
  Terrain terrain;
  std::vector<Event> events;  ///< The first is the default.
  GreyImage vegetation;       ///< How thickly plants grow, over the terrain's area.
  std::vector<Lake> lakes;
  std::string hash;          ///< Of all that the simulation reads. 64 hexadecimal digits.
  std::string scenery_hash;  ///< Of the rest.

  Furniture furniture = {};
  Obstacles obstacles = {};
  Water water = {};        ///< Only in open country. Beside a road, lakes are for the eye alone.
  RoadSpline spline = {};  ///< With no knots, unless the road was made in the editor.
  SharedModels models = no_models();
  /// A server's mark on a track that was published there. With one, `hash` covers everything.
  std::string edition = {};

  bool is_open_country() const { return road.empty(); }

  /// The nearest surface that is not overhead. A prop's top is not, up to `reach` metres above.
  Ground ground_below(Vec3 point, float reach = 0.5F) const;

  /// m of water over `point`; negative where it is dry.
  float depth_at(Vec3 point) const {
    return water.level_near(point).value_or(point.z - 1000) - point.z;
  }

  /// The event of that name, or the default if `name` is empty. Throws Error if there is none.
  const Event& event(std::string_view name) const;

  /// Throws Error, saying that `what` needs one, if it has no road.
  void require_road(std::string_view what) const;
};

/// Sets both hashes from the track's data.
void update_hashes(Track& track);

/// Works out the obstacles; and for open country the water, and each event's gates from its
/// checkpoints, which are put on the ground. Throws Error as Obstacles and Water do.
void survey(Track& track);

}  // namespace hairpin::track
