#pragma once

// What is shown of a race in open country, besides its cars.

#include "client/netcode/race_view.hpp"
#include "client/scenery/model.hpp"

namespace hairpin::scenery {

/// One part of content/models/props.glb or markers.glb, for one frame.
struct Figure {
  std::string model;
  Pose pose;
  float scale = 1;
  Vec3 tint{1};  ///< For its paint.
  float opacity = 1;
};

/// Both, with `own`, and a stand-in for each kind of prop that those lack.
Model figure_model(const track::Furniture& furniture, const Model& own = {});

/// The loose props, the hazards, the pickups and the gates.
std::vector<Figure> figures_of(const track::Track& track, const track::Event& event,
                               const netcode::RaceView& view);

/// Where a pickup floats, and its colour.
Vec3 pickup_place(const track::Pickup& pickup, double seconds);
std::uint32_t pickup_colour(const track::Pickup& pickup, const rules::PickupState& state);

}  // namespace hairpin::scenery
