#include "services/leaderboard/league_members.hpp"

#include <fmt/format.h>

#include "core/base/text.hpp"
#include "services/common/refusal.hpp"
#include "services/leaderboard/league_settings.hpp"

namespace hairpin::leaderboard {
namespace {

int places_taken(services::Transaction& transaction, const std::string& league) {
  return transaction
      .query(R"(
      SELECT count(*) FROM league_members WHERE league_id = $1 AND state IN ('member', 'invited'))",
             league)
      .front()
      .integer(0);
}

std::string league_is_full() {
  return fmt::format("The league is full: it has {} members and invitations.", max_league_members);
}

bool holds_a_place(const v1::LeagueMember& member) {
  return member.state() == "member" || member.state() == "invited";
}

/// Forgets a player who has never raced for the league. Anybody else keeps a row, with `state`.
void end_membership(services::Transaction& transaction, const std::string& league,
                    const std::string& player_id, const std::string& state) {
  transaction.query(R"(
      UPDATE league_members SET state = CASE WHEN state = 'invited' AND was_removed THEN 'removed' ELSE $3 END, role = 'driver'
      WHERE (league_id, player_id) = ($1, $2))",
                    league, player_id, state);
  transaction.query(R"(
      DELETE FROM league_members WHERE (league_id, player_id) = ($1, $2) AND state = 'left' AND NOT EXISTS (
        SELECT FROM races JOIN race_results AS own ON race_id = id WHERE league = $1 AND own.player_id = $2))",
                    league, player_id);
}

/// One request about one membership, in a league that is locked.
class MembershipChange {
 public:
  MembershipChange(services::Transaction& transaction, const v1::ChangeMembershipRequest& request)
      : transaction_(transaction),
        league_(request.league()),
        actor_id_(request.player_id()),
        subject_(request.subject()),
        settings_(lock_league(transaction, league_)),
        member_(membership_of(transaction, league_, subject_.id())) {}

  void join() {
    if (member_.state() == "removed") {
      throw Refusal(Reason::forbidden, "You were removed from {}, so you need an invitation.",
                    settings_.name());
    }
    if (!holds_a_place(member_) && !settings_.open_entry()) {
      throw Refusal(Reason::forbidden, "{} takes members only by invitation.", settings_.name());
    }
    if (member_.state() != "member") {
      take_place("member", "leagues");
    }
  }

  void leave() {
    if (member_.role() == "organiser") {
      throw Refusal(Reason::conflict,
                    "An organiser cannot leave. Make another member the organiser first.");
    }
    if (holds_a_place(member_)) {
      end_membership(transaction_, league_, subject_.id(), "left");
    }
  }

  void invite() {
    require_steward(transaction_, league_, actor_id_);
    if (!holds_a_place(member_)) {
      take_place("invited", "invitations to leagues");
    }
  }

  void remove() {
    require_steward(transaction_, league_, actor_id_);
    require_known();
    if (member_.role() == "organiser") {
      throw Refusal(Reason::conflict, "The organiser cannot be removed.");
    }
    if (member_.role() == "steward") {
      require_organiser(transaction_, league_, actor_id_);
    }
    end_membership(transaction_, league_, subject_.id(),
                   member_.state() == "invited" ? "left" : "removed");
  }

  void set_details(const v1::ChangeMembershipRequest::Details& details) {
    require_steward(transaction_, league_, actor_id_);
    require_known();
    if (details.has_role() && details.role() != member_.role()) {
      make_way_for(details.role());
    }
    transaction_.query(
        R"(
        UPDATE league_members SET role = $3, team = $4, class = $5 WHERE (league_id, player_id) = ($1, $2))",
        league_, subject_.id(), details.has_role() ? details.role() : member_.role(),
        details.has_team() ? team_named(details.team()) : member_.team(),
        details.has_class_name() ? class_named(details.class_name()) : member_.class_name());
  }

 private:
  using Reason = services::Reason;
  using Refusal = services::Refusal;

  void require_known() const {
    if (member_.state().empty()) {
      throw Refusal(Reason::not_found, "{} is not in the league.", subject_.name());
    }
  }

  void take_place(const std::string& state, std::string_view what) {
    if (!holds_a_place(member_) && places_taken(transaction_, league_) >= max_league_members) {
      throw Refusal(Reason::conflict, "{}", league_is_full());
    }
    const auto others = transaction_.query(
        "SELECT FROM league_members WHERE (player_id, state) = ($1, $2)", subject_.id(), state);
    if (std::ssize(others) >= max_leagues_joined) {
      throw Refusal(Reason::conflict, "{} has all the {} {} that a player may.", subject_.name(),
                    max_leagues_joined, what);
    }
    transaction_.query(R"(
        INSERT INTO league_members VALUES ($1, $2, $3)
        ON CONFLICT (league_id, player_id) DO UPDATE
        SET state = $3, since = now(), was_removed = league_members.state = 'removed')",
                       league_, subject_.id(), state);
  }

  /// Checks a change of role. An organiser who hands the league over becomes a steward.
  void make_way_for(const std::string& role) {
    require_organiser(transaction_, league_, actor_id_);
    if (member_.role() == "organiser") {
      throw Refusal(Reason::conflict,
                    "A league needs an organiser. Give another member that role.");
    }
    if (member_.state() != "member") {
      throw Refusal(Reason::conflict, "{} must join the league first.", subject_.name());
    }
    if (role == "organiser") {
      check_may_organise(transaction_, subject_);
      transaction_.query(
          "UPDATE league_members SET role = 'steward' WHERE league_id = $1 AND role = 'organiser'",
          league_);
    }
  }

  /// A team's name keeps the letter case that its other drivers have.
  std::string team_named(const std::string& name) {
    const auto found = transaction_.query(R"(
        SELECT team FROM league_members WHERE league_id = $1 AND player_id <> $2 AND lower(team) = lower($3)
        LIMIT 1)",
                                          league_, subject_.id(), name);
    return found.empty() ? name : found.front().text(0);
  }

  std::string class_named(const std::string& name) const {
    for (const v1::LeagueClass& each : settings_.classes().items()) {
      if (lower_case(each.name()) == lower_case(name)) {
        return each.name();
      }
    }
    if (!name.empty()) {
      throw Refusal(Reason::invalid, "The league has no class \"{}\".", name);
    }
    return name;
  }

  services::Transaction& transaction_;
  const std::string& league_;
  const std::string& actor_id_;
  const v1::Player& subject_;
  v1::LeagueSettings settings_;
  v1::LeagueMember member_;
};

void hand_league_on(services::Transaction& transaction, const std::string& league) {
  transaction.query(R"(
      UPDATE league_members SET role = 'organiser' WHERE league_id = $1 AND player_id = (
        SELECT player_id FROM league_members WHERE league_id = $1 AND state = 'member'
        ORDER BY role = 'driver', since, player_id LIMIT 1))",
                    league);
  transaction.query(R"(
      DELETE FROM leagues WHERE id = $1
        AND NOT EXISTS (SELECT FROM league_members WHERE league_id = $1 AND role = 'organiser'))",
                    league);
}

}  // namespace

bool is_league_steward(services::Transaction& transaction, const std::string& league,
                       const std::string& player_id) {
  return !transaction
              .query(R"(
      SELECT FROM league_members WHERE (league_id, player_id) = ($1, $2) AND role <> 'driver')",
                     league, player_id)
              .empty();
}

void require_steward(services::Transaction& transaction, const std::string& league,
                     const std::string& player_id) {
  if (!is_league_steward(transaction, league, player_id)) {
    throw services::Refusal(services::Reason::forbidden,
                            "Only the league's organiser or stewards can do that.");
  }
}

void require_organiser(services::Transaction& transaction, const std::string& league,
                       const std::string& player_id) {
  if (membership_of(transaction, league, player_id).role() != "organiser") {
    throw services::Refusal(services::Reason::forbidden,
                            "Only the league's organiser can do that.");
  }
}

void lock_league_player(services::Transaction& transaction, const v1::Player& player) {
  const auto kept = transaction.query(R"(
      INSERT INTO racers VALUES ($1, $2) ON CONFLICT (player_id) DO UPDATE SET name = racers.name
      RETURNING name IS NOT NULL)",
                                      player.id(), player.name());
  if (!kept.front().boolean(0)) {
    throw services::Refusal(services::Reason::not_found, "That account has been deleted.");
  }
}

void check_may_organise(services::Transaction& transaction, const v1::Player& player) {
  const auto organised = transaction.query(
      "SELECT FROM league_members WHERE player_id = $1 AND role = 'organiser'", player.id());
  if (std::ssize(organised) >= max_leagues_organised) {
    throw services::Refusal(services::Reason::conflict,
                            "{} organises {} leagues, which is all that a player may.",
                            player.name(), max_leagues_organised);
  }
}

v1::LeagueMember membership_of(services::Transaction& transaction, const std::string& league,
                               const std::string& player_id) {
  v1::LeagueMember member;
  for (const services::Row& row : transaction.query(R"(
      SELECT state, role, team, class FROM league_members WHERE (league_id, player_id) = ($1, $2))",
                                                    league, player_id)) {
    member.set_state(row.text(0));
    member.set_role(row.text(1));
    member.set_team(row.text(2));
    member.set_class_name(row.text(3));
  }
  return member;
}

void change_membership(services::Database& database, const v1::ChangeMembershipRequest& request) {
  database.transact([&](services::Transaction& transaction) {
    lock_league_player(transaction, request.subject());
    MembershipChange change(transaction, request);
    if (request.has_join()) {
      change.join();
    } else if (request.has_leave()) {
      change.leave();
    } else if (request.has_invite()) {
      change.invite();
    } else if (request.has_remove()) {
      change.remove();
    } else {
      change.set_details(request.details());
    }
  });
}

v1::GetLeagueRightsResponse league_rights(services::Transaction& transaction,
                                          const std::string& league, const std::string& player_id) {
  v1::GetLeagueRightsResponse rights;
  if (transaction.query("SELECT FROM leagues WHERE id = $1", league).empty()) {
    rights.set_cannot_host(fmt::format("There is no league \"{}\".", excerpt(league)));
    return rights;
  }
  const v1::LeagueSettings settings = read_league_settings(transaction, league);
  const v1::LeagueMember member = membership_of(transaction, league, player_id);
  if (!is_league_steward(transaction, league, player_id)) {
    rights.set_cannot_host(
        fmt::format("Only the organiser or stewards of {} can run its rooms.", settings.name()));
  }
  if (member.state() == "removed") {
    rights.set_cannot_enter(fmt::format("You were removed from {}.", settings.name()));
  } else if (!holds_a_place(member) && places_taken(transaction, league) >= max_league_members) {
    rights.set_cannot_enter(league_is_full());
  }
  if (member.state() != "member") {
    rights.set_cannot_enter_round(
        fmt::format("Only members of {} can drive in its rounds.", settings.name()));
  }
  rights.set_has_all_rounds(
      std::ssize(transaction.query("SELECT FROM league_rounds WHERE league_id = $1", league)) >=
      max_league_rounds);
  for (const v1::LeagueClass& each : settings.classes().items()) {
    if (each.name() == member.class_name()) {
      const std::vector<std::string> cars = cars_of_class(each);
      rights.mutable_cars()->Assign(cars.begin(), cars.end());
    }
  }
  return rights;
}

void enrol_racers(services::Transaction& transaction, const std::string& league,
                  const std::string& race_id) {
  transaction.query(R"(
      UPDATE league_members SET state = 'member', since = now() WHERE league_id = $1 AND state = 'invited'
        AND player_id IN (SELECT player_id FROM race_results WHERE race_id = $2))",
                    league, race_id);
  transaction.query(R"(
      INSERT INTO league_members
      SELECT $1, player_id, 'member' FROM race_results AS own WHERE race_id = $2 AND name <> ''
        AND player_id IS NOT NULL AND NOT EXISTS (
          SELECT FROM league_members WHERE league_id = $1 AND player_id = own.player_id AND state <> 'left')
      ORDER BY position LIMIT $3
      ON CONFLICT (league_id, player_id) DO UPDATE SET state = 'member', since = now())",
                    league, race_id, max_league_members - places_taken(transaction, league));
}

void leave_all_leagues(services::Transaction& transaction, const std::string& player_id) {
  for (const services::Row& row : transaction.query(R"(
      SELECT id FROM leagues WHERE id IN (SELECT league_id FROM league_members WHERE player_id = $1)
      ORDER BY id FOR UPDATE)",
                                                    player_id)) {
    const v1::LeagueMember member = membership_of(transaction, row.text(0), player_id);
    end_membership(transaction, row.text(0), player_id,
                   member.state() == "removed" ? "removed" : "left");
    if (member.role() == "organiser") {
      hand_league_on(transaction, row.text(0));
    }
  }
}

}  // namespace hairpin::leaderboard
