// What is posted, and what waits. tests/e2e/reports_test.py has the sending.

#include "services/leaderboard/webhooks.hpp"

#include <hairpin/v1/leagues.pb.h>
#include <nlohmann/json.hpp>

#include "services/leaderboard/verdicts.hpp"
#include "services/leaderboard/webhook_wording.hpp"
#include "tests/services/leaderboard/made_up_races.hpp"

namespace hairpin::test {
namespace {

class WebhookOutbox : public Leaderboards {
 protected:
  using Result = leaderboard::Delivery::Result;

  /// No sender runs here, so nothing calls the URL.
  std::string subscribe(const std::string& event) {
    v1::AddWebhookRequest request;
    request.set_url("http://localhost/" + event);
    request.mutable_settings()->mutable_events()->add_names(event);
    return leaderboard::add_webhook(database, request).id();
  }

  /// Empties the outbox, and returns each message's lines, joined by "|".
  std::vector<std::string> posted() {
    std::vector<std::string> texts;
    for (auto due = leaderboard::claim_messages(database); !due.empty();
         due = leaderboard::claim_messages(database)) {
      if (const auto worded = leaderboard::word_message(database, due.at(0))) {
        std::string& text = texts.emplace_back(worded->title);
        for (const std::string& line : worded->lines) {
          text += "|" + line;
        }
      }
      leaderboard::record_delivery(database, due.at(0), {Result::delivered, ""});
    }
    return texts;
  }

  std::string store(const v1::FinishedRace& finished) {
    leaderboard::store_race(database, finished, false);
    return finished.race().id();
  }

  std::string store_lap(const std::string& player, int time_ms) {
    return store(race_with_lap(player, time_ms, races_made));
  }

  void verify(const std::string& race) {
    leaderboard::record_verdict(database, race, replay::Outcome::verified);
  }

  v1::Webhook only_webhook() { return leaderboard::list_webhooks(database).webhooks(0); }
};

TEST_F(WebhookOutbox, OnlyAPublicRaceThatAPersonDroveIsPostedAndOnlyOnce) {
  subscribe("results");
  const auto store_changed = [&](const std::function<void(v1::RaceRecord&)>& change) {
    v1::FinishedRace finished = race_with_lap("Bo", 30'000, races_made);
    change(*finished.mutable_race());
    store(finished);
  };
  store_changed([](auto& race) { race.set_is_private(true); });
  store_changed([](auto& race) { race.set_session("practice"); });
  store_changed([](auto& race) { race.set_mode("time-trial"); });
  store_changed([](auto& race) { race.mutable_results(0)->set_ai(true); });
  store_changed([](auto& race) { race.mutable_results(0)->set_status("dns"); });
  store(race_with_lap("Bot", 30'000, races_made, true));
  const v1::FinishedRace finished = race_with_lap("Ada", 61'500, races_made);
  store(finished);
  store(finished);
  EXPECT_THAT(posted(), ElementsAre("Race result|Track: Ring||**P1** Ada · 1:01.500"));

  store_lap("Ada", 61'500);
  delete_account("Ada");
  EXPECT_THAT(posted(), ElementsAre(HasSubstr("**P1** Deleted player")));
}

TEST_F(WebhookOutbox, AResultNamesItsLeagueUnlessThatIsUnlisted) {
  subscribe("results");
  v1::LeagueSettings settings;
  settings.set_name("*Cup*");
  for (const bool listed : {true, false}) {
    const std::string race = store_lap("Ada", 20'000);
    database.query("INSERT INTO leagues VALUES ($1, $2, $3)", race,
                   services::Blob{settings.SerializeAsString()}, listed);
    database.query("UPDATE races SET league = id");
  }
  EXPECT_THAT(posted(),
              ElementsAre(HasSubstr(R"(|League: \*Cup\*|)"), testing::Not(HasSubstr("Cup"))));
}

TEST_F(WebhookOutbox, ARecordIsPostedOnceItsRaceIsVerified) {
  subscribe("records");
  const std::string first = store_lap("Ada", 20'000);
  const std::string false_lap = store_lap("Cheat", 1'000);
  EXPECT_THAT(posted(), IsEmpty());
  verify(first);
  verify(first);
  leaderboard::record_verdict(database, false_lap, replay::Outcome::mismatch);
  verify(store_lap("Slower", 21'000));
  verify(store_lap("Equal", 20'000));
  EXPECT_THAT(posted(), ElementsAre("New record|**0:20.000** by Ada|Track: Ring|Car: gt"));

  const std::string struck = store_lap("Struck", 15'000);
  verify(struck);
  strike(struck, "Struck");
  verify(store_lap("Bo", 19'000));
  v1::FinishedRace hidden = race_with_lap("Private", 18'000, races_made);
  hidden.mutable_race()->set_is_private(true);
  verify(store(hidden));
  verify(store_lap("Behind the private lap", 18'500));
  EXPECT_THAT(posted(), ElementsAre(HasSubstr("**0:19.000** by Bo")));
}

TEST_F(WebhookOutbox, AClaimKeepsOtherReplicasOffUntilItLapses) {
  subscribe("results");
  store_lap("Ada", 20'000);
  store_lap("Bo", 21'000);
  EXPECT_EQ(leaderboard::claim_messages(database).size(), 1);
  EXPECT_THAT(posted(), IsEmpty());
  database.query("UPDATE webhooks SET claimed_until = now()");
  EXPECT_THAT(posted(), ElementsAre(HasSubstr("Ada"), HasSubstr("Bo")));
}

TEST_F(WebhookOutbox, TheOldestAreDroppedPastTheCapOrAfterADayOfFailure) {
  const std::string id = subscribe("results");
  database.query(R"(
      INSERT INTO webhook_outbox (webhook_id, event, subject, queued_at)
      SELECT $1, 'results', n, now() - CASE WHEN n <= 30 THEN interval '25 hours' ELSE '0' END
      FROM generate_series(1, 510) AS n)",
                 id);
  leaderboard::trim_outbox(database);
  EXPECT_EQ(only_webhook().waiting(), 500);
  const leaderboard::OutboxMessage oldest = leaderboard::claim_messages(database).at(0);
  EXPECT_EQ(oldest.subject, "11");
  leaderboard::record_delivery(database, oldest, {Result::failed, ""});
  leaderboard::trim_outbox(database);
  EXPECT_EQ(only_webhook().waiting(), 480);
  EXPECT_EQ(only_webhook().dropped(), 30);
}

TEST(DiscordMessages, AnyTextShowsAsItIsAndFits) {
  EXPECT_EQ(leaderboard::escape_markdown("[a](http://b.c) <@1>\n# _é_"),
            R"(\[a\]\(http\:\/\/b\.c\) \<\@1\> \# \_é\_)");
  const std::vector lines(32, leaderboard::escape_markdown(std::string(5000, '*')));
  const auto body = nlohmann::json::parse(leaderboard::discord_body({"Title", "", lines}));
  const auto description = body["embeds"][0]["description"].get<std::string>();
  EXPECT_GT(description.size(), 3000);
  EXPECT_LE(description.size(), 4096);
}

}  // namespace
}  // namespace hairpin::test
