#include "core/replay/segment_codec.hpp"

#include <rapidcheck.h>

#include "core/base/digest.hpp"
#include "core/bodies/car/controls.hpp"
#include "core/maths/random.hpp"
#include "core/replay/series.hpp"
#include "tests/support/replays.hpp"
#include "tests/support/testing.hpp"

namespace hairpin::test {
namespace {

Bytes encoded(const std::vector<std::int32_t>& values) {
  replay::RangeEncoder encoder;
  replay::ErrorOdds odds;
  replay::SmoothSeries series;
  for (const std::int32_t value : values) {
    series.code(encoder, odds, value, 0);
  }
  return std::move(encoder).finish();
}

TEST(ReplaySeries, GivesBackAnyNumbers) {
  EXPECT_TRUE(rc::check([](std::vector<std::int32_t> values) {
    values.insert(values.end(), {INT32_MIN, INT32_MAX, 0, INT32_MIN, -1});
    const Bytes bytes = encoded(values);
    replay::RangeDecoder decoder(bytes);
    replay::ErrorOdds odds;
    replay::SmoothSeries series;
    for (const std::int32_t value : values) {
      RC_ASSERT(series.code(decoder, odds, 0, 0) == value);
    }
  }));
}

TEST(ReplaySeries, ASteadyAccelerationCostsNextToNothingAndNoiseLittleMoreThanItHolds) {
  Random random(1);
  std::vector<std::int32_t> falling;
  std::vector<std::int32_t> noise;
  for (int i = 0; i < 10'000; ++i) {
    falling.push_back(5000 + 70 * i - 3 * i * i);
    noise.push_back(random.below(256) - 128);
  }
  EXPECT_LT(encoded(falling).size(), 100);
  EXPECT_LT(encoded(noise).size(), 11'500);
}

/// Segments of any length, whose numbers are sometimes smooth and sometimes anything at all.
class RandomRace {
 public:
  explicit RandomRace(std::uint32_t seed)
      : random_(seed), racers_(1 + random_.below(4)), control_bytes_(random_.below(13)) {}

  int racers() const { return racers_; }

  replay::Segment next() {
    replay::Segment segment{{}, {tick_, static_cast<std::uint8_t>(control_bytes_), {}}, "sum"};
    segment.precision = random_.below(6) == 0 ? replay::Precision::fine : replay::Precision::coarse;
    const int ticks = 1 + random_.below(random_.below(8) == 0 ? replay::max_segment_ticks : 70);
    for (const int end = tick_ + ticks; tick_ < end;) {
      for (int racer = 0; racer < racers_; ++racer) {
        segment.run.inputs.push_back(input());
      }
      if (++tick_ % replay::ticks_per_frame == 0) {
        add_frame(segment.motion, segment.precision);
      }
    }
    return segment;
  }

 private:
  int number() {
    return random_.below(10) == 0 ? random_.below(4'000'000) - 2'000'000 : tick_ + random_.below(3);
  }

  race::Input input() {
    race::Input input{{}, random_.below(3) == 0};
    std::generate_n(input.controls.bytes.begin(), control_bytes_,
                    [&] { return static_cast<std::uint8_t>(number()); });
    return input;
  }

  void add_frame(replay::Motion& motion, replay::Precision precision) {
    motion.frames.push_back({tick_, {}});
    for (int racer = 0; racer < racers_; ++racer) {
      replay::Readings readings{};
      std::ranges::generate(readings, [&] { return number(); });
      motion.frames.back().racers.push_back(replay::from_readings(rounded(readings, precision)));
    }
    if (random_.below(5) == 0) {
      motion.events.push_back({tick_, race::EventKind::contact, 2, number()});
      motion.changes.push_back({tick_, {number(), {number(), number()}}});
    }
  }

  Random random_;
  int racers_;
  int control_bytes_;
  int tick_ = 0;
};

TEST(SegmentCodec, GivesBackAnySegmentsFromTheStartOfAnyBlock) {
  for (std::uint32_t seed = 1; seed <= 20; ++seed) {
    RandomRace race(seed);
    replay::SegmentEncoder encoder(race.racers());
    replay::SegmentDecoder from_the_start(race.racers(), replay::Detail::all);
    replay::SegmentDecoder from_its_block(race.racers(), replay::Detail::all);
    for (int i = 0; i < 20; ++i) {
      const replay::Segment segment = race.next();
      const Bytes contents = encoder.encode(segment);
      ASSERT_TRUE(from_the_start.decode(contents) == segment) << seed << " " << i;
      if (from_the_start.began_block()) {
        from_its_block = {race.racers(), replay::Detail::all};
      }
      ASSERT_TRUE(from_its_block.decode(contents).motion == segment.motion) << seed << " " << i;
    }
  }
}

/// Real motion, with controls that agree with its gauges, so that every kind of guess is used.
replay::Segment with_likely_controls(replay::Segment segment, replay::Precision precision) {
  segment.precision = precision;
  segment.run = {segment.motion.frames.front().tick - replay::ticks_per_frame, 5, {}};
  for (const replay::Frame& frame : segment.motion.frames) {
    for (int tick = 0; tick < replay::ticks_per_frame; ++tick) {
      for (const replay::Sample& sample : frame.racers) {
        car::Controls controls;
        controls.set_steer(2 * sample.steer_angle);
        controls.set_throttle(sample.throttle);
        controls.set_brake(sample.brake);
        segment.run.inputs.push_back({controls});
      }
    }
  }
  return segment;
}

// Stored replays would decode to nonsense after any change in the coding, and nothing in them would
// show it. Such a change needs a new version of the format, and a reader for this one.
TEST(SegmentCodec, TheCodingNeverChanges) {
  Bytes all;
  for (std::uint32_t seed = 1; seed <= 5; ++seed) {
    RandomRace race(seed);
    replay::SegmentEncoder encoder(race.racers());
    for (int i = 0; i < 10; ++i) {
      all += encoder.encode(race.next());
    }
  }
  for (const auto precision : {replay::Precision::fine, replay::Precision::coarse}) {
    replay::SegmentEncoder encoder(2);
    for (const auto& segment : segments_of(replay::open_replay(fixture("circuit.replay")))) {
      all += encoder.encode(with_likely_controls(segment, precision));
    }
  }
  EXPECT_EQ(to_hex(digest(all)).substr(0, 16), "990386371f616c2f");
}

TEST(SegmentCodec, RefusesToWriteWhatCouldNotBeRead) {
  const auto error_with = [](const replay::Segment& segment) {
    return error_of([&] { replay::SegmentEncoder(1).encode(segment); });
  };
  const std::vector<replay::Sample> one(1);
  const auto inputs = [](int ticks) {
    return replay::InputRun{0, 5, std::vector<race::Input>(ticks)};
  };
  EXPECT_EQ(error_with({{{{0, one}, {6, one}}, {}}, inputs(replay::max_segment_ticks)}),
            "no error");
  EXPECT_THAT(error_with({{}, inputs(replay::max_segment_ticks + 1)}), HasSubstr("too long"));
  EXPECT_THAT(error_with({{{{0, one}, {12, one}}, {}}}), HasSubstr("uneven"));
  EXPECT_THAT(error_with({{{{0, {}}}, {}}}), HasSubstr("cannot be stored"));
}

TEST(SegmentCodec, RefusesSegmentsOutOfOrder) {
  const std::vector<replay::Sample> one(1);
  replay::SegmentEncoder encoder(1);
  const Bytes first = encoder.encode({{{{0, one}}, {}}});
  const Bytes second = encoder.encode({{{{6, one}}, {}}});
  replay::SegmentDecoder decoder(1, replay::Detail::all);
  EXPECT_THROW(decoder.decode(second), Error);
  decoder.decode(first);
  decoder.decode(second);
  EXPECT_THROW(decoder.decode(first), Error);
}

}  // namespace
}  // namespace hairpin::test
