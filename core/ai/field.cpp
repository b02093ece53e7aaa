#include "core/ai/field.hpp"

#include "core/maths/random.hpp"
#include "core/race/paints.hpp"

namespace hairpin::ai {
namespace {

constexpr std::array<std::string_view, race::max_racers> filler_names{
    "Apex",     "Camber",   "Chicane", "Clutch",  "Crank",    "Damper", "Dynamo",  "Gasket",
    "Gimbal",   "Ignition", "Kerb",    "Magneto", "Manifold", "Octane", "Pinion",  "Piston",
    "Ratchet",  "Redline",  "Rocker",  "Rotor",   "Shim",     "Slick",  "Spark",   "Spoiler",
    "Sprocket", "Strut",    "Tappet",  "Torque",  "Turbo",    "Valve",  "Venturi", "Wishbone"};

}  // namespace

Guides make_guides(const track::Track& track, const race::Settings& settings,
                   const std::filesystem::path& cache) {
  if (const race::Mode& mode = settings.traits(); mode.make_guides != nullptr) {
    return mode.make_guides(track, settings, cache);
  }
  return guides_by_grip(settings, [](const physics::Body&, float grip) { return Guide(grip); });
}

Field::Field(const race::Race& race) : Field(race, make_guides(race.track(), race.settings())) {}

Field::Field(const race::Race& race, Guides guides)
    : guides_(std::move(guides)), drivers_(race.mode().make_drivers(race)) {}

void Field::look(const race::Race& race) {
  constexpr double weather_foresight = 4;  // s
  drivers_->look(race);
  const float grip = race::grip_when(race.wetness(weather_foresight));
  const std::size_t cars = race.settings().cars.size();
  first_guide_ = 0;
  while (first_guide_ + cars < guides_.size() && guides_[first_guide_]->grip() > grip) {
    first_guide_ += cars;
  }
}

physics::PackedControls Field::decide(const race::Race& race, int racer) {
  return drivers_->drive(race, racer, *guides_[first_guide_ + race.settings().entrants[racer].car]);
}

physics::PackedControls Field::drive(const race::Race& race, int racer) {
  look(race);
  return decide(race, racer);
}

void Field::drive_fillers(const race::Race& race, std::span<race::Input> inputs) {
  bool has_looked = false;
  for (int racer = 0; racer < race.racer_count(); ++racer) {
    if ((inputs[racer].by_ai && !race.against_the_clock()) || race.settings().entrants[racer].ai) {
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
  drivers_->save(write);
}

SkillRange skills_for(race::AiLevel level, SkillRange matched) {
  const std::array<SkillRange, 4> ranges{{matched, {0, 0.25F}, {0.35F, 0.65F}, {0.8F, 1}}};
  return ranges.at(static_cast<std::size_t>(level));
}

std::vector<race::Entrant> make_rivals(std::uint32_t seed, int count, SkillRange skills) {
  Random random(seed);
  std::vector<std::string_view> names(filler_names.begin(), filler_names.end());
  std::vector<race::Entrant> rivals;
  while (std::ssize(rivals) < std::min(count, race::max_racers)) {
    const auto name = names.begin() + random.below(static_cast<int>(names.size()));
    rivals.push_back({fmt::format("AI {}", *name), true,
                      random.uniform(skills.lowest, skills.highest), 0, 0, random.uniform(),
                      random.uniform()});
    names.erase(name);
  }
  return rivals;
}

void fill_grid(race::Settings& settings, int count, SkillRange skills) {
  if (count > race::max_racers) {
    throw Error("A race has at most {} racers, not {}.", race::max_racers, count);
  }
  std::vector<race::Entrant>& entrants = settings.entrants;
  for (race::Entrant& rival :
       make_rivals(settings.seed, count - static_cast<int>(entrants.size()), skills)) {
    settings.enter(std::move(rival));
    std::rotate(entrants.begin(), entrants.end() - 1, entrants.end());
    std::rotate(settings.grid.begin(), settings.grid.end() - 1, settings.grid.end());
  }
  std::vector<std::uint32_t> taken(entrants.size());
  std::ranges::transform(entrants, taken.begin(), &race::Entrant::colour);
  for (std::size_t i = entrants.size(); i-- > 0;) {
    entrants[i].colour = taken[i] = taken[i] == 0 ? race::spare_paint(taken) : taken[i];
  }
}

}  // namespace hairpin::ai
