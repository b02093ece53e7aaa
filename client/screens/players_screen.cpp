#include "client/screens/parts/prompts.hpp"
#include "client/screens/screens.hpp"

namespace hairpin::screens {
namespace {

/// The other people in an online race, who can be muted here.
class PlayersScreen : public Screen {
 public:
  explicit PlayersScreen(Context& context) : Screen(context, {"players"}) {}

  void show() override {
    const std::shared_ptr<shell::ActiveRace> race = context().race.active();
    ui::Column rows(menu());
    rows.toggle("VOICE CHAT", context().preferences.voice_chat);
    rows.space();
    rows.back_button([this] { go_back(); });
    rows.space();
    rows.paragraph(fmt::format(
        "Hold {} to talk. Muting a player silences their voice and their chat, wherever you meet.",
        prompt_for(context(), input::Action::talk)));
    const ui::Box panel = show_side_panel(rows, {"Players"});

    std::vector<ui::ListItem> others;
    for (int racer = 0; racer < std::ssize(race->settings().entrants); ++racer) {
      const race::Entrant& entrant = race->settings().entrants[racer];
      if (!entrant.ai && std::ranges::count(race->seats(), racer, &shell::PlayerSeat::racer) == 0) {
        others.push_back({entrant.name,
                          race->muted.contains(entrant.name) ? "MUTED" : "PRESS TO MUTE",
                          ui::Colour{entrant.colour}});
      }
    }
    ui::Column card(menu());
    card.paragraph(others.empty() ? "There is nobody here but you and the AI." : "");
    card.list(others, [&](int index) {
      const std::string& name = others[index].words;
      context().race.set_muted(context().server.gateway(), context().identity.kept_token(), name,
                               !race->muted.contains(name));
    });
    show_side_card(card, panel, "In this race");
  }
};

}  // namespace

void open_players(Context& context) {
  open<PlayersScreen>(context);
}

}  // namespace hairpin::screens
