#pragma once

#include "client/api/gateway.hpp"
#include "client/api/lobby_link.hpp"

namespace hairpin::cli {

/// A bot's place in a room, or in the group of a quick race. It gets through the restart of any
/// service.
class GroupBot {
 public:
  /// With no `room_code`, it joins the quick race of `region`.
  GroupBot(const api::Gateway& gateway, api::Credentials credentials, std::string room_code,
           std::string region);

  /// The seat in a new session, if one has come. Throws Error if the server refuses the bot.
  std::optional<api::Match> poll();

  /// The index of the session that the weekend has reached.
  int session() const { return group_ && group_->weekend ? group_->weekend->session : 0; }

  /// True once it has had a seat in a weekend, and that is over.
  bool is_done() const { return done_; }

  /// Leaves the group. If that fails, the server soon takes the bot for absent.
  void leave() const;

 private:
  std::optional<api::Match> read(const JsonView& message);
  void read_group(const JsonView& message);
  bool is_waiting_for_start() const;
  void ask_to_join();

  const api::Gateway& gateway_;
  api::Credentials credentials_;
  std::string room_code_;
  std::string region_;
  api::LobbyLink link_;
  std::optional<api::Group> group_;
  std::string race_id_;  ///< Of its latest seat.
  double ask_at_ = 0;    ///< When it next asks to join or to be ready, if it needs to.
  double well_at_;       ///< When it was last in its group, with its socket open.
  bool done_ = false;
};

}  // namespace hairpin::cli
