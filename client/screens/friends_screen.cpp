#include "client/screens/flows/home.hpp"
#include "client/screens/flows/online.hpp"
#include "client/screens/flows/social.hpp"
#include "client/screens/parts/social_words.hpp"
#include "client/screens/parts/waiting.hpp"
#include "client/screens/screens.hpp"
#include "core/competition/player_name.hpp"

namespace hairpin::screens {
namespace {

/// The player's friends and requests, and after them the others who are online.
class FriendsScreen : public Screen {
 public:
  explicit FriendsScreen(Context& context)
      : Screen(context, {"friends"}), social_(context.social) {}

  void show() override {
    ui::Column rows(menu());
    rows.button("Add a friend", [this] { offer_search(); });
    rows.back_button([this] { go_back(); });
    rows.space();
    rows.paragraph(
        "Friends see what you are doing, and can invite you. They can follow you into a public "
        "race, but into a party or a private room only if you invite them.");
    const ui::Box panel = show_side_panel(rows, {"Friends"});

    items_.clear();
    presses_.clear();
    ui::Column card(menu());
    if (const std::optional<api::News>& news = social_.news()) {
      list_players(*news);
      card.paragraph(items_.empty() ? "You have added no friends, and nobody else is online." : "");
      card.list(items_, [this](int index) { presses_[index](); });
    } else if (social_.problem().empty()) {
      add_waiting(card);
    } else {
      card.paragraph(social_.problem(), ui::gold);
    }
    show_side_card(card, panel, "Players", busy_words(context()));
    ui::draw_hint(menu().canvas(), social_.changes().notice);
  }

 private:
  bool is_with(const api::Friend& other) const {
    return is_in_group(context()) && std::ranges::count(context().groups->group()->members,
                                                        other.name, &api::Member::name) > 0;
  }

  void list_players(const api::News& news) {
    std::set<std::string> listed{context().identity.name()};
    const auto add = [&](const ui::ListItem& item, const ui::Callback& on_press) {
      if (listed.insert(item.words).second) {
        items_.push_back(item);
        presses_.push_back(on_press);
      }
    };
    for (const api::Friend& other : news.friends) {
      if (!other.invitation.empty()) {
        add({other.name, "Invites you", ui::gold}, [this, other] { offer_friend(other); });
      }
    }
    for (const std::string& name : news.requests) {
      add({name, "Asks to be your friend", ui::gold}, [this, name] {
        offer(name, "They ask to be your friend.",
              {friend_choice("Accept", name, true), friend_choice("Decline", name, false)});
      });
    }
    for (const api::Friend& other : news.friends) {
      add({other.name, is_with(other) ? "With you" : doing_words(context(), other),
           other.is_online() ? ui::mint : ui::muted.faded(0.4F)},
          [this, other] { offer_friend(other); });
    }
    for (const std::string& name : news.asked) {
      add({name, "Waiting for their answer", ui::clear}, [this, name] {
        offer(name, "You have asked to be their friend.", {friend_choice("Withdraw", name, false)});
      });
    }
    for (const std::string& name : social_.now().value_or(api::Now()).players) {
      add({name, "Not a friend yet", ui::clear}, [this, name] {
        offer(name, "They become your friend if they agree.",
              {friend_choice("Ask to be friends", name, true)});
      });
    }
  }

  void offer(const std::string& name, const std::string& words,
             const std::vector<Form::Choice>& choices) {
    open_form(context(), social_.changes(), {name, words, {}, choices});
  }

  void set_friend(const std::string& name, bool wanted) {
    social_.change([=](const auto& server, const auto& token) {
      api::set_friend(server, token, name, wanted);
    });
  }

  Form::Choice friend_choice(const std::string& label, const std::string& name, bool wanted) {
    return {label, [=, this](const Form&) { set_friend(name, wanted); }};
  }

  void offer_friend(const api::Friend& other) {
    Context& game = context();
    const bool is_with_them = is_with(other);
    std::vector<Form::Choice> choices;
    if (!other.code.empty() && !is_with_them) {
      choices.push_back(
          {"Join", [&game, other](const Form&) { enter_group_by_code(game, other.code); }});
    }
    if (!other.race_id.empty() && !is_in_group(game)) {
      choices.push_back(
          {"Watch", [&game, other](const Form&) { watch_listed_race(game, other.race_id); }});
    }
    if (!other.invitation.empty()) {
      choices.push_back({"Decline", [this, other](const Form&) {
                           social_.change([other](const auto& server, const auto& token) {
                             api::decline_invitation(server, token, other.name);
                           });
                         }});
    } else if (other.is_online() && !is_with_them) {
      choices.push_back({is_in_group(game) ? "Invite" : "Invite to a party",
                         [this, other](const Form&) { invite(other.name); }});
    }
    choices.push_back(friend_choice("Remove friend", other.name, false));
    offer(other.name, doing_words(game, other) + ".", choices);
    if (choices.size() == 1) {
      game.screens.top().menu().focus_on(1);  // One press too many should not remove a friend.
    }
  }

  void invite(const std::string& name) {
    if (is_in_group(context())) {
      social_.change([name](const auto& server,
                            const auto& token) { api::invite_friend(server, token, name); },
                     name + " has been invited.");
    } else {
      make_party_with(context(), name);
    }
  }

  void offer_search() {
    open_form(context(), social_.changes(),
              {"Add a friend",
               "They become your friend if they agree.",
               {{{"NAME", competition::max_name_characters}}},
               {{"Ask", [this](const Form& filled) {
                   set_friend(competition::checked_name(filled.fields[0].value), true);
                 }}}});
  }

  shell::SocialClient& social_;
  std::vector<ui::ListItem> items_;
  std::vector<ui::Callback> presses_;  ///< One for each item.
};

}  // namespace

void open_friends(Context& context) {
  context.social.changes().notice.clear();
  open<FriendsScreen>(context);
}

}  // namespace hairpin::screens
