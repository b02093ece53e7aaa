#include "client/screens/parts/prompts.hpp"
#include "client/screens/screens.hpp"

namespace hairpin::screens {
namespace {

class SoundScreen : public Screen {
 public:
  explicit SoundScreen(Context& context) : Screen(context, {"sound"}) {}

  void show() override {
    constexpr std::array<const char*, audio::bus_names.size()> titles{
        "EVERYTHING", "ENGINES", "TYRES AND CRASHES", "SURROUNDINGS", "MUSIC", "MENUS", "VOICES"};
    shell::Preferences& preferences = context().preferences;
    ui::Column rows(menu());
    for (std::size_t bus = 0; bus < titles.size(); ++bus) {
      rows.slider(titles.at(bus), preferences.volumes.levels.at(bus));
    }
    rows.toggle("VOICE CHAT", preferences.voice_chat);
    rows.space();
    rows.back_button([this] { go_back(); });
    rows.space();
    rows.paragraph(
        fmt::format("With voice chat on, you hear the others in an online race. Your microphone is "
                    "open only while you hold Push to talk: {}.",
                    prompt_for(context(), input::Action::talk)));
    show_side_panel(rows, {"Sound", wide_panel});
  }
};

}  // namespace

void open_sound(Context& context) {
  open<SoundScreen>(context);
}

}  // namespace hairpin::screens
