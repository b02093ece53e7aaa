#include "client/screens/parts/waiting.hpp"
#include "client/screens/screens.hpp"
#include "core/base/text.hpp"
#include "transport/known_servers.hpp"

namespace hairpin::screens {
namespace {

/// Changes to another server, or hosts one.
class ServerScreen : public Screen {
 public:
  explicit ServerScreen(Context& context) : Screen(context, {"server"}), server_(context.server) {}

  void update() override {
    if (std::exchange(url_in_use_, server_.url()) != server_.url()) {
      address_ = server_.url();
    }
  }

  void show() override {
    const std::string hosted_url = server_.hosted_url();
    const auto connect_if_free = [this] {
      if (!is_busy()) {
        connect();
      }
    };
    ui::Column rows(menu());
    rows.text_field({"ADDRESS", 200}, address_, connect_if_free);
    rows.button("Connect", connect_if_free);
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
    add_request_status(rows, requests());
    add_request_status(rows, server_.hosting());
    show_side_panel(rows, {"Server", wide_panel});
  }

 private:
  bool is_busy() { return requests().busy() || server_.hosting().busy(); }

  void switch_hosting() {
    if (!is_busy()) {
      requests().notice.clear();
      server_.hosted_url().empty() ? server_.host() : server_.stop_hosting();
    }
  }

  void connect() {
    server_.hosting().notice.clear();
    requests().ask([this, typed = std::string(trimmed(address_))]() -> shell::Tasks::Continuation {
      const Address address = parse_server_url(typed);
      try {
        api::Gateway(address).check_compatible();
      } catch (const transport::KeyChanged& change) {
        return [=, this] { offer_new_key(address, change); };
      }
      return [this, url = address.url(), key = transport::pinned_server_key(address)] {
        address_ = url;
        server_.use(url);
        requests().notice = key.empty() ? "Connected." : "Connected. Its key is " + key;
      };
    });
  }

  /// The player must type a word, as in SSH, so that one press too many cannot accept an impostor.
  void offer_new_key(const Address& address, const transport::KeyChanged& change) {
    const auto trust = [this, address, key = change.offered()](const Form& filled) {
      if (lower_case(trimmed(filled.fields[0].value)) != "yes") {
        throw Error("Type yes if the server's host has confirmed the new key.");
      }
      requests().ask([=, this]() -> shell::Tasks::Continuation {
        transport::pin_server_key(address, key);
        return [this] { connect(); };
      });
    };
    open_form(context(), requests(),
              {"The server's key has changed",
               fmt::format("Was {}\nNow {}", change.known(), change.offered()),
               {{{"TYPE YES", 3}}},
               {{"Trust the new key", trust}},
               "Its host may have set it up afresh, or someone may be posing as it. Ask the host "
               "for the key, and trust it only if it is the same."});
  }

  shell::ServerChoice& server_;
  std::string url_in_use_ = server_.url();
  std::string address_ = server_.url();  ///< As it is being typed.
};

}  // namespace

void open_server(Context& context) {
  open<ServerScreen>(context);
}

}  // namespace hairpin::screens
