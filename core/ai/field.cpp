#include "core/ai/field.hpp"

#include <map>

#include "core/maths/random.hpp"
#include "core/rules/paints.hpp"

namespace hairpin::ai {
namespace {

constexpr std::array<std::string_view, rules::max_racers> filler_names{
    "Apex",     "Camber",   "Chicane", "Clutch",  "Crank",    "Damper", "Dynamo",  "Gasket",
    "Gimbal",   "Ignition", "Kerb",    "Magneto", "Manifold", "Octane", "Pinion",  "Piston",
    "Ratchet",  "Redline",  "Rocker",  "Rotor",   "Shim",     "Slick",  "Spark",   "Spoiler",
    "Sprocket", "Strut",    "Tappet",  "Torque",  "Turbo",    "Valve",  "Venturi", "Wishbone"};

}  // namespace

Guides make_guides(const track::Track& track, const rules::RaceSettings& settings,
                   const std::filesystem::path& cache) {
  constexpr int wetness_steps = 4;
  const int driest = settings.weather == rules::Weather::rain ? wetness_steps : 0;
  const int wettest = settings.weather == rules::Weather::clear ? 0 : wetness_steps;
  std::map<float, Lines> lines;  // By the car's width.
  const auto map = track.is_open_country()
                       ? std::make_shared<const CountryMap>(track, track.event(settings.event),
                                                            rules::mode_named(settings.mode).fleet)
                       : nullptr;
  Guides guides;
  for (int step = driest; step <= wettest; ++step) {
    for (const sim::CarFile& file : settings.cars) {
      const sim::CarSettings car = sim::parse_car(file);
      const float grip = rules::grip_when(static_cast<float>(step) / wetness_steps);
      if (map) {
        guides.push_back(std::make_shared<const Guide>(track, map, car, grip,
                                                       settings.goal == track::Goal::score));
        continue;
      }
      if (!lines.contains(car.size.y)) {
        lines[car.size.y] = lines_for(track.road, car.size.y, cache);
      }
      guides.push_back(std::make_shared<const Guide>(track.road, car, lines[car.size.y], grip));
    }
  }
  return guides;
}

Field::Field(const rules::Race& race) : Field(race, make_guides(race.track(), race.settings())) {}

Field::Field(const rules::Race& race, Guides guides)
    : guides_(std::move(guides)), sightings_(race.racer_count()), memories_(race.racer_count()) {
  if (race.scene().duel) {
    fencers_.emplace();
  } else if (race.track().is_open_country()) {
    rovers_.resize(race.racer_count());
    finder_.make_room(detour_squares);
  }
}

void Field::set_kind(DriverKind kind) {
  for (DriverMemory& memory : memories_) {
    memory.kind = kind;
  }
}

void Field::look(const rules::Race& race) {
  constexpr double weather_foresight = 4;  // s
  if (!race.track().is_open_country()) {
    look_around(race, sightings_);
  }
  const float grip = rules::grip_when(race.wetness(weather_foresight));
  const std::size_t cars = race.settings().cars.size();
  first_guide_ = 0;
  while (first_guide_ + cars < guides_.size() && guides_[first_guide_]->grip() > grip) {
    first_guide_ += cars;
  }
}

sim::Controls Field::decide(const rules::Race& race, int racer) {
  if (fencers_) {
    return fence(race, racer, fencers_->at(racer));
  }
  const Guide& guide = *guides_[first_guide_ + race.settings().entrants[racer].car];
  if (rovers_.empty()) {
    return ai::drive({race, racer, guide, sightings_}, memories_[racer]);
  }
  const sim::Controls controls = rove({race, racer, guide, finder_}, rovers_[racer]);
  memories_[racer].behaviour = rovers_[racer].behaviour;
  return controls;
}

sim::Controls Field::drive(const rules::Race& race, int racer) {
  look(race);
  return decide(race, racer);
}

void Field::drive_fillers(const rules::Race& race, std::span<rules::Input> inputs) {
  bool has_looked = false;
  for (int racer = 0; racer < race.racer_count(); ++racer) {
    if (inputs[racer].by_ai || race.settings().entrants[racer].ai) {
      if (!std::exchange(has_looked, true)) {
        look(race);
      }
      inputs[racer] = {decide(race, racer), true};
    }
  }
}

Bytes Field::save() const {
  Bytes bytes;
  save(bytes);
  return bytes;
}

void Field::save(Bytes& bytes) const {
  bytes.clear();
  ByteWriter write(bytes);
  if (fencers_) {
    write(*fencers_);
  } else {
    rovers_.empty() ? write(memories_) : write(rovers_);
  }
}

void Field::restore_rovers(ByteView bytes) {
  auto rovers = from_bytes<std::vector<RoverMemory>>(bytes);
  const CountryMap& map = *guides_.front()->country();
  const auto is_possible = [&](const RoverMemory& memory) {
    return memory.station >= 0 && memory.station < (map.trail ? map.trail->size() : 1) &&
           memory.detour.count <= memory.detour.points.size() &&
           memory.behaviour <= Behaviour::done && (map.trail || memory.target < map.pickups);
  };
  if (rovers.size() != rovers_.size() || !std::ranges::all_of(rovers, is_possible)) {
    throw Error("the saved drivers are not those of this race");
  }
  rovers_ = std::move(rovers);
}

void Field::restore(ByteView bytes) {
  if (fencers_) {
    fencers_ = from_bytes<std::array<FencerMemory, 2>>(bytes);
    return;
  }
  if (!rovers_.empty()) {
    restore_rovers(bytes);
    return;
  }
  auto memories = from_bytes<std::vector<DriverMemory>>(bytes);
  const auto has_lane = [&](const DriverMemory& memory) {
    const Lane furthest =
        std::max(memory.intent.lane, memory.pit_stop.under_way() ? Lane::pit : memory.tactic.lane);
    return guides_.front()->has(furthest) && memory.behaviour <= Behaviour::done;
  };
  if (memories.size() != memories_.size() || !std::ranges::all_of(memories, has_lane)) {
    throw Error("the saved drivers are not those of this race");
  }
  memories_ = std::move(memories);
}

void fill_grid(rules::RaceSettings& settings, int grid, SkillRange skills) {
  if (grid > rules::max_racers) {
    throw Error("A race has at most {} racers, not {}.", rules::max_racers, grid);
  }
  Random random(settings.seed);
  std::vector<rules::Entrant>& entrants = settings.entrants;
  std::vector<std::string_view> names(filler_names.begin(), filler_names.end());
  while (std::ssize(entrants) < grid) {
    const auto name = names.begin() + random.below(static_cast<int>(names.size()));
    entrants.insert(entrants.begin(), {fmt::format("AI {}", *name), true,
                                       random.uniform(skills.lowest, skills.highest), 0, 0,
                                       random.uniform(), random.uniform()});
    names.erase(name);
  }
  std::vector<std::uint32_t> taken(entrants.size());
  std::ranges::transform(entrants, taken.begin(), &rules::Entrant::colour);
  for (std::size_t i = entrants.size(); i-- > 0;) {
    entrants[i].colour = taken[i] = taken[i] == 0 ? rules::spare_paint(taken) : taken[i];
  }
}

}  // namespace hairpin::ai
