#include "client/api/directory.hpp"
#include "client/screens/parts/waiting.hpp"
#include "client/screens/screens.hpp"
#include "core/base/text.hpp"
#include "transport/discovery.hpp"

namespace hairpin::screens {
namespace {

/// A long address would shrink the text beside it. Its end is kept, since that says whose it is.
std::string short_address(const std::string& url) {
  constexpr std::size_t longest = 24;
  const Address address = parse_server_url(url);
  const bool usual_port = address.port == (address.tls ? 443 : default_gateway_port);
  const std::string text = usual_port ? address.host : address.text();
  return text.size() <= longest ? text : "..." + text.substr(text.size() - longest + 3);
}

/// A server chooses its own name, so its address is shown too.
ui::ListItem server_item(const transport::Listing& server, bool is_in_use) {
  const api::VersionFit fit = api::version_fit(server);
  std::string state = fmt::format("{} online", server.players);
  if (fit != api::VersionFit::same) {
    state =
        (fit == api::VersionFit::game_is_older ? "NEWER VERSION    " : "OLDER VERSION    ") + state;
  }
  return {server.name, fmt::format("{}    {}", short_address(server.url), state), {}, is_in_use};
}

/// Changes to another server, finds one, or hosts one. It searches only when the player asks.
class ServerScreen : public Screen {
 public:
  explicit ServerScreen(Context& context) : Screen(context, {"server"}), server_(context.server) {}

  void update() override {
    if (std::exchange(url_in_use_, server_.url()) != server_.url()) {
      address_ = server_.url();
    }
    if (const auto key = is_on_top() ? server_.take_new_key() : std::nullopt) {
      offer_new_key(*key);
    }
  }

  void show() override {
    const std::string hosted_url = server_.hosted_url();
    const auto connect_if_free = [this] {
      if (!is_busy()) {
        server_.connect(std::string(trimmed(address_)));
      }
    };
    ui::Column rows(menu());
    rows.text_field({"ADDRESS", 200}, address_, connect_if_free);
    rows.button("Connect", connect_if_free);
    rows.space();
    rows.button("Search the local network", [this] { search_local_network(); });
    rows.text_field({"DIRECTORY", 200}, context().preferences.directory,
                    [this] { search_directory(); });
    rows.button("List its servers", [this] { search_directory(); });
    rows.space();
    rows.button(hosted_url.empty() ? "Host a game for the local network" : "Stop hosting",
                [this] { switch_hosting(); });
    rows.back_button([this] { go_back(); });
    rows.space();
    if (!hosted_url.empty()) {
      rows.custom(90, [&](const ui::Box& box) {
        ui::draw_figure(menu().canvas(), box, "FRIENDS CONNECT TO", hosted_url);
      });
      rows.space();
    }
    rows.paragraph(
        "Hosting runs a whole server on this machine until you quit. Anyone on your network can "
        "join it.");
    add_request_status(rows, server_.changes());
    const ui::Box panel = show_side_panel(rows, {"Server", wide_panel});
    if (!search_title_.empty()) {
      show_found(panel);
    }
  }

 private:
  using Servers = std::vector<transport::Listing>;

  void show_found(const ui::Box& panel) {
    ui::Column card(menu());
    if (found_.empty()) {
      add_request_status(card, requests());
      card.paragraph(if_none_found_);
    }
    card.list(found_items(), [this](int index) { join(found_[index]); });
    show_side_card(card, panel, search_title_);
  }

  std::vector<ui::ListItem> found_items() const {
    std::vector<ui::ListItem> items;
    items.reserve(found_.size());
    for (const transport::Listing& each : found_) {
      items.push_back(server_item(each, each.url == server_.url()));
    }
    return items;
  }

  void join(const transport::Listing& chosen) {
    if (!is_busy()) {
      address_ = chosen.url;
      server_.connect(chosen.url);
    }
  }

  void search_local_network() {
    search("Local network", "No server answered. One of you can host a game.",
           transport::find_local_servers);
  }

  void search_directory() {
    const std::string typed(trimmed(context().preferences.directory));
    search("Directory", "This directory lists no servers just now.", [typed] {
      if (typed.empty()) {
        throw Error("Type a directory's address first. Its operator can give it to you.");
      }
      return api::listed_servers(api::Gateway(parse_server_url(typed)));
    });
  }

  /// The servers that this game can race on come first, and of those the busiest.
  void search(const std::string& title, const std::string& if_none,
              const std::function<Servers()>& find) {
    search_title_ = title;
    if_none_found_.clear();
    found_.clear();
    requests().cancel();
    requests().ask([this, if_none, find]() -> shell::Tasks::Continuation {
      Servers servers = find();
      std::ranges::stable_sort(servers, {}, [](const transport::Listing& each) {
        return std::pair(api::version_fit(each) != api::VersionFit::same, -each.players);
      });
      return [this, if_none, servers] {
        found_ = servers;
        if_none_found_ = if_none;
      };
    });
  }

  bool is_busy() const { return server_.changes().busy(); }

  void switch_hosting() {
    if (!is_busy()) {
      server_.hosted_url().empty() ? server_.host() : server_.stop_hosting();
    }
  }

  /// The player must type a word, as in SSH, so that one press too many cannot accept an impostor.
  void offer_new_key(const shell::NewKey& key) {
    const auto trust = [this, key](const Form& filled) {
      if (lower_case(trimmed(filled.fields[0].value)) != "yes") {
        throw Error("Type yes if the server's host has confirmed the new key.");
      }
      server_.trust(key);
    };
    open_form(context(), server_.changes(),
              {"The server's key has changed",
               fmt::format("Was {}\nNow {}", key.known, key.offered),
               {{{"TYPE YES", 3}}},
               {{"Trust the new key", trust}},
               "Its host may have set it up afresh, or someone may be posing as it. Ask the host "
               "for the key, and trust it only if it is the same."});
  }

  shell::ServerChoice& server_;
  std::string url_in_use_ = server_.url();
  std::string address_ = server_.url();  ///< As it is being typed.
  std::string search_title_;             ///< Empty until the player searches.
  std::string if_none_found_;
  Servers found_;
};

}  // namespace

void open_server(Context& context) {
  open<ServerScreen>(context);
}

}  // namespace hairpin::screens
