#pragma once

#include "client/api/gateway.hpp"
#include "client/shell/request_queue.hpp"
#include "core/rules/modes.hpp"

namespace hairpin::shell {

/// One track's boards, a page at a time.
class BoardDesk : public RequestQueue {
 public:
  static constexpr int rows_a_page = 100;

  BoardDesk(api::Gateway server, std::string track, std::string car, std::string own_name,
            std::string event = {}, std::string_view mode = {}, std::string token = {})
      : server_(std::move(server)), own_name_(std::move(own_name)), token_(std::move(token)) {
    show({std::move(track), std::move(car), {}, {}, {}, rows_a_page, std::move(event)}, mode);
  }

  const api::LeaderboardQuery& query() const { return query_; }
  /// Empty until it has come.
  const std::optional<api::LeaderboardPage>& page() const { return page_; }
  const std::string& own_name() const { return own_name_; }

  /// A duel leaves no time or score to rank, so its best rated fighters are shown.
  void show(api::LeaderboardQuery query, std::string_view mode) {
    query.rated_in = mode == rules::duel_mode ? mode : "";
    show(std::move(query));
  }

  void show(api::LeaderboardQuery query) {
    query_ = std::move(query);
    page_.reset();
    ask([this, server = server_, token = token_, asked = query_]() -> Tasks::Continuation {
      return [this, asked, page = server.board(asked, token)] {
        if (asked == query_) {
          page_ = page;
        }
      };
    });
  }

 private:
  api::Gateway server_;
  std::string own_name_;
  std::string token_;
  api::LeaderboardQuery query_;
  std::optional<api::LeaderboardPage> page_;
};

}  // namespace hairpin::shell
