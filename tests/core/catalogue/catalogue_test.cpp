#include "core/catalogue/catalogue.hpp"

#include <nlohmann/json.hpp>

#include "tests/support/testing.hpp"

namespace hairpin::test {
namespace {

TEST(Catalogue, FindsEachShippedCarByIdAndByHashWithoutReadingItAgain) {
  ASSERT_GE(catalogue::shipped_cars().size(), 8);
  for (const catalogue::CarPointer& car : catalogue::shipped_cars()) {
    EXPECT_EQ(catalogue::load_car(car->id), car);
    EXPECT_EQ(catalogue::shipped_car_with_hash(car->hash), car);
  }
  EXPECT_EQ(catalogue::shipped_car("../cars/gt"), nullptr);
}

TEST(Catalogue, AHashFollowsTheFiguresAndNotTheNameOrTheLayout) {
  const catalogue::CarPointer gt = catalogue::load_car("gt");
  Json file = Json::parse(gt->file->dump(8));
  EXPECT_EQ(catalogue::parse_car("copy", file)->hash, gt->hash);
  file["mass_kg"] = 800;
  EXPECT_EQ(catalogue::shipped_car_with_hash(catalogue::parse_car("gt", file)->hash), nullptr);
}

TEST(Catalogue, SortsCarsIntoFleetsByWhatTheyAre) {
  using enum catalogue::Fleet;
  for (const auto& [id, fleet] :
       {std::pair("gt", road), {"buggy", radio}, {"freeride", snowboards}, {"knight", fighters}}) {
    EXPECT_EQ(catalogue::shipped_fleet_of(id), fleet);
  }
}

}  // namespace

}  // namespace hairpin::test
