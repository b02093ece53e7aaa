#pragma once

// Private to this folder: the parts that a Scenery is built from.

#include "client/scenery/scenery.hpp"

namespace hairpin::scenery {

/// Adds the asphalt, kerbs, verges, barriers, bridges and the grid's markings.
void add_road_meshes(const track::Track& track, const LineOffset& line,
                     std::vector<StaticMesh>& meshes);

/// Adds the pit wall, and the paint of the lane and its boxes.
void add_pit_meshes(const track::Road& road, std::vector<StaticMesh>& meshes);

/// Adds fences on the barriers round the outside of corners, and in front of the stands among
/// `props`.
void add_fences(const track::Road& road, const std::vector<Prop>& props,
                std::vector<StaticMesh>& meshes);

/// Adds gantries, garages, stands, braking boards, hoardings, floodlights and braziers, where they
/// fit.
void dress(Scenery& scenery);

/// Adds the track's own models, fixed props, lamps and fires.
void furnish(Scenery& scenery);

}  // namespace hairpin::scenery
