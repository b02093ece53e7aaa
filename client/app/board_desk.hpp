#pragma once

#include "client/app/desk.hpp"
#include "client/session/gateway.hpp"
#include "core/rules/modes.hpp"

namespace hairpin::app {

/// One track's boards, a page at a time.
class BoardDesk : public Desk {
 public:
  static constexpr int rows_a_page = 100;

  BoardDesk(session::Gateway server, std::string track, std::string car, std::string own_name,
            std::string event = {}, std::string_view mode = {}, std::string token = {})
      : server_(std::move(server)), own_name_(std::move(own_name)), token_(std::move(token)) {
    show({std::move(track), std::move(car), {}, {}, {}, rows_a_page, std::move(event)}, mode);
  }

  const session::BoardQuery& query() const { return query_; }
  /// Empty until it has come.
  const std::optional<session::BoardPage>& page() const { return page_; }
  const std::string& own_name() const { return own_name_; }

  /// A duel leaves no time or score to rank, so its best rated fighters are shown.
  void show(session::BoardQuery query, std::string_view mode) {
    query.rated_in = mode == rules::duel_mode ? mode : "";
    show(std::move(query));
  }

  void show(session::BoardQuery query) {
    query_ = std::move(query);
    page_.reset();
    ask([this, server = server_, token = token_, asked = query_]() -> Errands::Sequel {
      return [this, asked, page = server.board(asked, token)] {
        if (asked == query_) {
          page_ = page;
        }
      };
    });
  }

 private:
  session::Gateway server_;
  std::string own_name_;
  std::string token_;
  session::BoardQuery query_;
  std::optional<session::BoardPage> page_;
};

}  // namespace hairpin::app
