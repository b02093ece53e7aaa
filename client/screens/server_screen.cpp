#include "client/screens/parts/waiting.hpp"
#include "client/screens/screens.hpp"
#include "core/base/text.hpp"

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
    show_side_panel(rows, {"Server", wide_panel});
  }

 private:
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
};

}  // namespace

void open_server(Context& context) {
  open<ServerScreen>(context);
}

}  // namespace hairpin::screens
