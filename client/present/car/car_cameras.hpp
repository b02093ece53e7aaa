#pragma once

#include "client/present/camera/follow_cameras.hpp"
#include "client/present/car/shown_car.hpp"

namespace hairpin::present {

/// The cameras of one car, which must outlive them. A car with no cockpit shows its bonnet instead.
class CarCameras : public FollowCameras {
 public:
  explicit CarCameras(const ShownCar& car) : car_(car) {}

  CameraViews follow(const CameraFrame& frame) override;

 private:
  const ShownCar& car_;
  ChaseCamera chase_;
};

}  // namespace hairpin::present
