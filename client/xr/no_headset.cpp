// In place of the rest of this folder, in a build without OpenXR.

#include "client/xr/headset.hpp"
#include "core/base/error.hpp"

namespace hairpin::xr {

std::unique_ptr<Headset> Headset::open() {
  throw Error("this game was built without OpenXR");
}

}  // namespace hairpin::xr
