// Stages contacts with seeds that no test uses, and counts the incidents of AI races on each track
// folder that it is given. bench.py calls it.

#include "core/track/track_folder.hpp"
#include "tests/services/race_instance/staged_incidents.hpp"
#include "tests/support/races.hpp"

namespace hairpin::test {
namespace {

void measure_blame(std::uint32_t first_seed, std::uint32_t seeds, netcode::NetworkFaults link) {
  std::vector<StagedContact> contacts;
  for (std::uint32_t seed = first_seed; seed < first_seed + seeds; ++seed) {
    std::ranges::move(stage_contacts(seed, link), std::back_inserter(contacts));
  }
  fmt::print("{:.0f} ms, {:.0f}% loss: {} staged, {} judged rightly, {} on the innocent car\n{}",
             1000 * link.round_trip, 100 * link.loss, contacts.size(),
             std::ranges::count_if(contacts, &StagedContact::is_right),
             std::ranges::count_if(contacts, &StagedContact::blames_the_innocent),
             misjudged(contacts));
}

void measure_ai_race(const track::NamedTrack& venue) {
  constexpr int cars = 16;
  race::Race race(venue.track, settings_on(*venue.track, 0, cars, 3));
  ai::Field field(race);
  std::vector<race::Input> inputs(cars);
  std::string incidents;
  while (!race.over()) {
    field.drive_fillers(race, inputs);
    for (const race::Incident& incident : race::incidents_among(race.step(inputs), cars)) {
      incidents += fmt::format("  {:.1f} s: {} (+{})\n", race.seconds(),
                               race::describe(incident.kind, incident.cause, "a car", "another"),
                               incident.points);
    }
  }
  int points = 0;
  int corners = 0;
  for (int racer = 0; racer < cars; ++racer) {
    points += race.standing(racer).incident_points;
    corners += race.standing(racer).corners;
  }
  fmt::print("{:14} {} points in {} corners\n{}", venue.name, points, corners, incidents);
}

}  // namespace
}  // namespace hairpin::test

int main(int argc, char** argv) {
  using namespace hairpin;
  try {
    test::measure_blame(201, 10, {});
    test::measure_blame(201, 10, {.round_trip = 0.15, .jitter = 0.02, .loss = 0.05});
    for (int i = 1; i < argc; ++i) {
      test::measure_ai_race(track::load_track(argv[i]));
    }
    return 0;
  } catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 1;
  }
}
