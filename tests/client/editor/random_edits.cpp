#include "tests/client/editor/random_edits.hpp"

#include "client/editor/blank_tracks.hpp"
#include "client/editor/brushes.hpp"
#include "client/editor/object_edits.hpp"
#include "client/editor/prop_library.hpp"

namespace hairpin::test {
namespace {

using namespace editor;

struct Dice {
  std::mt19937& random;

  int below(std::size_t count) const { return static_cast<int>(random() % count); }
  float within(float reach) const { return std::uniform_real_distribution(-reach, reach)(random); }
  Vec2 place(float reach) const { return {within(reach), within(reach)}; }
};

void stroke(Draft& draft, const Dice& dice) {
  const Brush brush{static_cast<BrushKind>(dice.below(7)), 50 + dice.within(40), 1, dice.below(3),
                    dice.within(20)};
  for (int dabs = dice.below(4); dabs >= 0; --dabs) {
    // Now and then it is held for so long that the range of heights must stretch.
    dab(draft, brush, dice.place(300), dice.below(20) == 0 ? 30 : 0.1F);
  }
  draft.commit();
}

void change_objects(track::Track& track, const Dice& dice) {
  const int event = dice.below(track.events.size());
  const std::vector<ObjectRef> all = objects_of(track, event);
  std::vector<ObjectRef> some;
  std::ranges::sample(all, std::back_inserter(some), 1 + dice.below(3), dice.random);
  std::vector<Transform> places;
  std::ranges::transform(some, std::back_inserter(places),
                         [&](ObjectRef object) { return place_of(track, object); });
  const ObjectRef one = some.front();
  switch (dice.below(6)) {
    case 0:
      return remove(track, some);
    case 1:
      duplicate(track, some, dice.place(20));
      return;
    case 2:
      if (one.kind == Kind::waypoint) {
        extend_path(track, one);
      } else if (kind_of(track, one) != nullptr) {
        set_moving(track, one);
      }
      return;
    case 3:
      drop_to_ground(track, one);
      return align_to_slope(track, one);
    default:
      return move(track, some, places,
                  {places.front().position, Vec3(dice.place(30), dice.below(2)), dice.within(90),
                   1 + dice.within(0.3F), dice.below(2) == 0, dice.below(2) == 0});
  }
}

void add_object(track::Track& track, const Dice& dice) {
  static const std::vector<track::PropKind> props = shipped_props();
  auto kind = static_cast<Kind>(dice.below(static_cast<int>(Kind::note) + 1));
  kind = kind == Kind::waypoint || kind == Kind::start ? Kind::fixed : kind;
  const Vec2 at = dice.place(220);
  add(track, {kind, dice.below(3), props[dice.below(props.size())]},
      {at, track.terrain.ground(at).height}, dice.below(track.events.size()));
}

}  // namespace

track::RoadSpline hexagon(float radius) {
  track::RoadSpline spline;
  for (int corner = 0; corner < 6; ++corner) {
    const float angle = static_cast<float>(corner) * pi / 3;
    spline.knots.push_back({radius * Vec3(std::cos(angle), 0.7F * std::sin(angle), 0)});
  }
  return spline;
}

track::Track small_land(bool (*suits)(const race::Mode&)) {
  return blank_track("Small", {"", track::Climate::temperate, 81, 8, 4, 0, suits});
}

bool edit_at_random(Draft& draft, std::mt19937& random) {
  const Dice dice{random};
  const std::uint64_t before = draft.state();
  const int way = dice.below(24);
  try {
    if (way < 6) {
      stroke(draft, dice);
    } else if (way < 13) {
      draft.edit("add", [&](track::Track& track) { add_object(track, dice); });
    } else if (way < 20) {
      draft.edit("change", [&](track::Track& track) { change_objects(track, dice); });
    } else if (way < 22) {
      draft.edit("road", [&](track::Track& track) {
        track.spline = dice.below(4) == 0 ? track::RoadSpline() : hexagon(150 + dice.within(50));
        track.spline.closed = track.spline.knots.empty() || dice.below(3) > 0;
      });
    } else if (way == 22) {
      draft.edit("event", [&](track::Track& track) {
        const char* mode = std::array{"rally", "arena", "slope"}.at(dice.below(3));
        track.events.push_back(
            new_event(track, race::mode_named(track.is_open_country() ? mode : "circuit")));
      });
    } else {
      draft.replace("again", small_land(is_for_collecting));
    }
  } catch (const Error&) {
    return false;
  }
  return draft.state() != before;
}

}  // namespace hairpin::test
