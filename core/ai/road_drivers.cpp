#include "core/ai/road_drivers.hpp"

#include <map>

#include "core/ai/drivers.hpp"

namespace hairpin::ai {
namespace {

class RoadDrivers : public Drivers {
 public:
  explicit RoadDrivers(int racers) : sightings_(racers), memories_(racers) {}

  void look(const race::Race& race) override { look_around(race, sightings_); }

  physics::PackedControls drive(const race::Race& race, int racer, const Guide& guide) override {
    return ai::drive({race, racer, race.body<car::Car>(racer), guide, sightings_},
                     memories_[racer]);
  }

  void save(ByteWriter& write) const override { write(memories_); }

  void restore(ByteView bytes, const Guide& guide) override {
    restore_memories(memories_, bytes, [&](const DriverMemory& memory) {
      const Lane furthest = std::max(memory.intent.lane,
                                     memory.pit_stop.under_way() ? Lane::pit : memory.tactic.lane);
      return guide.has(furthest) && memory.behaviour <= Behaviour::done;
    });
  }

  DriverMemory report(int racer) const override { return memories_[racer]; }

  void set_kind(DriverKind kind) override {
    for (DriverMemory& memory : memories_) {
      memory.kind = kind;
    }
  }

  void call_in(int racer) override { memories_[racer].pit_stop.call_in(); }

 private:
  std::vector<Sighting> sightings_;
  std::vector<DriverMemory> memories_;
};

}  // namespace

std::unique_ptr<Drivers> make_road_drivers(const race::Race& race) {
  return std::make_unique<RoadDrivers>(race.racer_count());
}

Guides make_road_guides(const track::Track& track, const race::Settings& settings,
                        const std::filesystem::path& cache) {
  std::map<float, Lines> lines;  // By the car's width.
  return guides_by_grip(settings, [&](const physics::Body& body, float grip) {
    const car::Settings& car = body.as<car::Car>().settings();
    if (!lines.contains(car.size.y)) {
      lines[car.size.y] = lines_for(track.road, car.size.y, cache);
    }
    return Guide(track.road, car, lines[car.size.y], grip);
  });
}

}  // namespace hairpin::ai
