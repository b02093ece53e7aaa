#pragma once

#include "client/render/camera.hpp"
#include "core/track/track.hpp"

namespace hairpin::present {

/// A view zoomed in on `subject`, from the nearest of the track's own cameras. Where the track has
/// none, it is from the trackside post that the subject is coming to or has just passed.
render::CameraView television_view(Vec3 subject, Vec3 velocity, const track::Track& track);

}  // namespace hairpin::present
