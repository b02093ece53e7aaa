#include "services/leaderboard/reversed_tracks.hpp"

#include <hairpin/v1/leaderboard.grpc.pb.h>

#include "core/track/reverse.hpp"
#include "platform/folders.hpp"
#include "services/common/refusal.hpp"
#include "services/leaderboard/leaderboard_service.hpp"
#include "tests/services/leaderboard/made_up_races.hpp"
#include "tools/stack/ports.hpp"

namespace hairpin::test {
namespace {

class ReversedOnAServer : public Leaderboards {
 protected:
  /// What the service's FindTrack does.
  v1::TrackSummary find(const std::string& name) {
    reversed.prepare(name);
    return leaderboard::find_track(database, name);
  }

  std::string why_not_found(const std::string& name) {
    try {
      find(name);
    } catch (const services::Refusal& refusal) {
      EXPECT_EQ(refusal.reason(), services::Reason::not_found);
      return refusal.what();
    }
    return "It was found.";
  }

  void store_ring_as(const std::string& name, const std::string& title) {
    const track::TrackFiles files = ring_titled(title);
    v1::TrackSummary summary = leaderboard::summary_of(track::decode_track(files, name));
    summary.set_name(name);
    leaderboard::store_track(database, {summary, track::pack_track(files)});
  }

  void publish(const std::string& title) {
    v1::PublishTrackRequest request;
    request.set_player_id("ada");
    request.set_player_name("Ada");
    request.set_name("loop");
    request.set_package(track::pack_track(ring_titled(title)));
    leaderboard::Publisher(database, settings).publish(request);
  }

  static track::TrackFiles ring_titled(const std::string& title) {
    track::Track copy = *track::load_track(fixture("track-v1")).track;
    copy.title = title;
    return track::encode_track(copy);
  }

  void store_lap_on(const v1::TrackSummary& track) {
    v1::FinishedRace finished = race_with_lap("ada", 20'000, 1);
    finished.mutable_race()->set_track(track.name());
    finished.mutable_race()->set_track_hash(track.hash());
    leaderboard::store_race(database, finished, false);
  }

  std::int64_t times_on(const std::string& name) {
    v1::GetLeaderboardRequest request;
    request.set_track(name);
    request.set_limit(1);
    return leaderboard::read_leaderboard(database, request).total();
  }

  bool is_stored(const std::string& hash) {
    return !database.query("SELECT 1 FROM tracks WHERE hash = $1", hash).empty();
  }

  leaderboard::PublishSettings settings{.caps = {},
                                        .checker = program_folder() / "../bin/hairpin-track-check"};
  leaderboard::ReversedTracks reversed{database, settings};
};

TEST_F(ReversedOnAServer, IsAnUnlistedTrackWithItsOwnPackageTitleAndLeaderboard) {
  const v1::TrackSummary back = find("track-v1-reversed");
  EXPECT_EQ(back.name(), "track-v1-reversed");
  EXPECT_EQ(back.title(), ring.summary.title() + ", reversed");
  EXPECT_NE(back.hash(), ring.summary.hash());
  EXPECT_EQ(back.hash(), track::reversed(track::load_track(fixture("track-v1"))).track->hash)
      << "It is the track that the game reverses offline.";
  const auto rows = database.query("SELECT package FROM tracks WHERE hash = $1", back.hash());
  EXPECT_TRUE(track::open_package(rows.at(0).blob(0), back.hash()).road.closed());
  EXPECT_EQ(find(back.hash()).name(), back.name());
  EXPECT_EQ(leaderboard::list_tracks(database).size(), 1);

  store_lap_on(back);
  EXPECT_EQ(times_on("track-v1-reversed"), 1);
  EXPECT_EQ(times_on("track-v1"), 0);
  EXPECT_EQ(leaderboard::read_profile(database, "ada", "ada").bests().at(0).track(), back.name());
}

TEST_F(ReversedOnAServer, HasAnEmptyLeaderboardBeforeItIsFirstRaced) {
  const std::string address =
      Address{"127.0.0.1", stack::pick_port("127.0.0.1", stack::Protocol::tcp)}.text();
  const auto service =
      leaderboard::make_leaderboard_service(services::RpcGuard("a secret"), database, settings);
  const services::RpcServer server(address, *service);
  const services::RpcClient<v1::Leaderboard> client("The leaderboard", address, "a secret");
  v1::GetLeaderboardRequest request;
  request.set_track("track-v1-reversed");
  request.set_limit(1);
  EXPECT_EQ(
      client.call(&v1::Leaderboard::Stub::GetLeaderboard, request, std::chrono::minutes(1)).total(),
      0);
}

TEST_F(ReversedOnAServer, IsMadeOnceAndAgainOnlyIfItsOriginalChanges) {
  store_ring_as("track-v1", "Old");
  const std::string hash = find("track-v1-reversed").hash();
  store_ring_as("track-v1", "Old");
  leaderboard::ReversedTracks with_no_checker(database, {.caps = {}, .checker = "/nonexistent"});
  EXPECT_NO_THROW(with_no_checker.prepare("track-v1-reversed"));

  store_ring_as("track-v1", "New");
  EXPECT_EQ(find("track-v1-reversed").title(), "New, reversed");
  EXPECT_EQ(find("track-v1-reversed").hash(), hash) << "A new title keeps the leaderboards.";
}

TEST_F(ReversedOnAServer, IsNotFoundWhereThereCanBeNone) {
  leaderboard::store_track(database, leaderboard::pack_folder(track::find_track("courtyard")));
  for (int attempt = 0; attempt < 2; ++attempt) {
    EXPECT_THAT(why_not_found("courtyard-reversed"), HasSubstr("has only one direction"));
  }
  find("track-v1-reversed");
  for (const char* name : {"none-reversed", "-reversed", "track-v1-reversed-reversed"}) {
    EXPECT_THAT(why_not_found(name), HasSubstr("has no track"));
  }
}

TEST_F(ReversedOnAServer, GivesWayToARealTrackOfThatName) {
  find("track-v1-reversed");
  leaderboard::PackedTrack real = leaderboard::pack_folder(track::find_track("courtyard"));
  real.summary.set_name("track-v1-reversed");
  leaderboard::store_track(database, real);
  EXPECT_EQ(find("track-v1-reversed").hash(), real.summary.hash());
}

TEST_F(ReversedOnAServer, FollowsAPublishedTrackAndIsSweptWithItUnlessItWasRaced) {
  publish("First");
  const std::string first_forward = find("loop").hash();
  const v1::TrackSummary first = find("loop-reversed");
  EXPECT_EQ(first.author(), "Ada");
  store_lap_on(first);
  publish("Second");
  const std::string second_forward = find("loop").hash();
  const v1::TrackSummary second = find("loop-reversed");
  EXPECT_EQ(second.title(), "Second, reversed");
  EXPECT_EQ(times_on("loop-reversed"), 0);

  database.query("UPDATE publications SET named_at = now() - interval '2 days'");
  leaderboard::sweep_tracks(database);
  EXPECT_TRUE(is_stored(second.hash())) << "Its original still has a name.";

  v1::WithdrawTrackRequest withdrawal;
  withdrawal.set_name("loop");
  leaderboard::withdraw_track(database, withdrawal);
  EXPECT_THAT(why_not_found("loop-reversed"), HasSubstr("has no track"));
  database.query("UPDATE publications SET named_at = now() - interval '2 days'");
  leaderboard::sweep_tracks(database);
  EXPECT_TRUE(is_stored(first.hash()) && is_stored(first_forward));
  EXPECT_FALSE(is_stored(second.hash()) || is_stored(second_forward));
}

}  // namespace
}  // namespace hairpin::test
