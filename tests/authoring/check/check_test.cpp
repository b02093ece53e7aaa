#include "authoring/check/check.hpp"

#include "authoring/check/reversal.hpp"
#include "core/race/results.hpp"
#include "tests/support/country.hpp"
#include "tests/support/races.hpp"
#include "tests/support/testing.hpp"

namespace hairpin::test {
namespace {

std::vector<std::string> findings_on(const TrackPointer& track) {
  std::vector<std::string> lines;
  std::ranges::transform(check::check_track(*track), std::back_inserter(lines),
                         &check::Finding::line);
  return lines;
}

/// A dash of 200 m to the east, with `more` beside its event.
TrackPointer short_rally(const std::string& more, const std::string& second_slot = "[5, 5]",
                         const Relief& relief = {}) {
  return country("rally",
                 fmt::format(R"({{{} "events": [{{"name": "dash", "mode": "rally",
      "start": [0, 0, 0], "checkpoints": [[100, 0, 10], [200, 0, 10]], "grid": [[5, 0], {},
      [15, 0], [15, 5], [25, 0], [25, 5], [35, 0], [35, 5]]}}]}})",
                             more, second_slot),
                 relief);
}

std::string block_at(const std::string& place, const std::string& size) {
  return fmt::format(R"("props": [{{"model": "wall", "material": "stone",
      "boxes": [{{"at": [0, 0, 2], "size_m": {}}}], "places": [{}]}}],)",
                     size, place);
}

TEST(Check, ASoundTrackHasNoFindings) {
  EXPECT_THAT(findings_on(short_rally("")), IsEmpty());
}

TEST(Check, SaysWhichGridSlotIsBlockedOrOverlapsAndWhere) {
  EXPECT_THAT(findings_on(short_rally(block_at("[-15, 5, 0]", "[1, 1, 4]"))),
              Contains(R"(Error: event "dash", grid slot 4, at -15, 5: A prop is in the way.)"));
  EXPECT_THAT(findings_on(short_rally("", "[6, 1]")),
              Contains(HasSubstr("grid slot 2, at -6, 1: It overlaps slot 1.")));
}

TEST(Check, SaysWhichGateIsDrownedAndWhichResetPointIsBlocked) {
  const Relief pond = [](Vec2 at) {
    return -5 * glm::smoothstep(40.0F, 20.0F, glm::distance(at, Vec2(100, 0)));
  };
  EXPECT_THAT(findings_on(short_rally(R"("lakes_m": [[100, 0, -0.1]],)", "[5, 5]", pond)),
              Contains(HasSubstr("checkpoint 1, at 100, 0: It is under water.")));
  EXPECT_THAT(findings_on(short_rally(block_at("[100, 0, 0]", "[1, 1, 4]"))),
              Contains(AllOf(HasSubstr("Warning"), HasSubstr("at 100, 0"), HasSubstr("resets"))));
}

TEST(Check, SaysHowFarTheAiGotOnARoadThatIsWalledOff) {
  auto track = std::make_shared<track::Track>(*track_from(circle_csv(100)));
  const track::RoadSection section = track->road.section(300);
  track->objects.kinds = {{.model = "wall", .volumes = {{{}, {30, 30, 12}}}}};
  track->objects.fixed = {{0, {section.centre}}};
  track::update_derived_data(*track);
  const check::Findings findings = check::check_track(*track);
  for (const char* kind : {"reset", "ai"}) {
    const auto found = std::ranges::find(findings, kind, &check::Finding::kind);
    ASSERT_NE(found, findings.end()) << kind;
    EXPECT_TRUE(found->is_error);
    EXPECT_LT(glm::distance(found->at.value(), section.centre), 30) << found->line();
  }
}

TEST(Check, AnArenaNeedsCoins) {
  EXPECT_THAT(findings_on(country("arena")), Contains(HasSubstr("An arena needs coins.")));
}

TEST(Reversal, TheAiLapsEachShippedCircuitWhichKeepsItsGridAndPitLane) {
  int circuits = 0;
  for (const auto& folder : track::shipped_tracks()) {
    const track::NamedTrack forward = track::load_track(folder);
    if (!forward.track->road.closed()) {
      continue;
    }
    ++circuits;
    const TrackPointer back = check::checked_reversal(forward).track;
    EXPECT_EQ(back->events.front().grid.size(), forward.track->events.front().grid.size());
    EXPECT_EQ(back->road.pit_lane().value().side, -forward.track->road.pit_lane().value().side);
    race::Race race(back, settings_on(*back, 0, 2));
    let_ai_drive(race);
    for (const race::Result& result : race::results_of(race)) {
      EXPECT_TRUE(result.finished && result.resets == 0) << folder;
    }
  }
  EXPECT_GE(circuits, 4);
}

TEST(Reversal, TheShippedRallyHasOne) {
  const track::NamedTrack forward = track::load_track(track::find_track("wasteland"));
  EXPECT_NE(check::checked_reversal(forward).track->hash, forward.track->hash);
}

TEST(Reversal, IsRefusedIfAPropStandsWhereTheGridWouldBe) {
  const TrackPointer dash = country("rally", R"({
      "props": [{"model": "wall", "material": "stone",
                 "boxes": [{"at": [0, 0, 2], "size_m": [1, 1, 4]}], "places": [[205, 0, 0]]}],
      "events": [{"name": "dash", "mode": "rally", "start": [0, 0, 0],
                  "checkpoints": [[100, 0, 10], [200, 0, 10]], "grid": [[5, 0], [15, 0]]}]})");
  EXPECT_THAT(error_of([&] {
                check::checked_reversal({"dash", dash, {}});
              }),
              HasSubstr("grid slot 1, at 205, 0: A prop is in the way."));
}

}  // namespace
}  // namespace hairpin::test
