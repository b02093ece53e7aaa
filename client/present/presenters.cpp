#include "client/present/presenters.hpp"

#include "client/present/arena/arena_presenter.hpp"
#include "client/present/circuit/circuit_presenter.hpp"
#include "client/present/duel/duel_presenter.hpp"
#include "client/present/rally/rally_presenter.hpp"
#include "client/present/slope/slope_presenter.hpp"
#include "core/base/text.hpp"
#include "core/modes/arena/mode.hpp"
#include "core/modes/circuit/mode.hpp"
#include "core/modes/duel/mode.hpp"
#include "core/modes/rally/mode.hpp"
#include "core/modes/slope/mode.hpp"

namespace hairpin::present {
namespace {

struct PresenterRow {
  std::string_view mode;
  PresenterTraits traits;
  std::unique_ptr<Presenter> (*make)(const track::Track&, const race::Settings&);
};

template <class Own>
constexpr PresenterRow row(std::string_view mode) {
  return {
      mode, Own::traits,
      [](const track::Track& track, const race::Settings& settings) -> std::unique_ptr<Presenter> {
        return std::make_unique<Own>(track, settings);
      }};
}

constexpr std::array presenter_table{
    row<CircuitPresenter>(circuit::mode.name), row<CircuitPresenter>(circuit::time_trial.name),
    row<RallyPresenter>(rally::mode.name),     row<RallyPresenter>(rally::time_trial.name),
    row<SlopePresenter>(slope::mode.name),     row<SlopePresenter>(slope::time_trial.name),
    row<ArenaPresenter>(arena::mode.name),     row<DuelPresenter>(duel::mode.name),
};
constexpr PresenterRow plain_row = row<CarPresenter>({});

const PresenterRow& row_of(std::string_view mode) {
  const auto* found = std::ranges::find(presenter_table, mode, &PresenterRow::mode);
  return found == presenter_table.end() ? plain_row : *found;
}

}  // namespace

std::unique_ptr<Presenter> make_presenter(const track::Track& track,
                                          const race::Settings& settings) {
  const PresenterRow& found = row_of(settings.mode);
  for (const catalogue::CarPointer& entry : settings.cars) {
    if (&found == &plain_row && dynamic_cast<const car::Car*>(entry->body.get()) == nullptr) {
      throw Error(R"(This game can show the mode "{}" only with cars, and "{}" is a {}.)",
                  excerpt(settings.mode), excerpt(entry->id), entry->noun);
    }
  }
  return found.make(track, settings);
}

const PresenterTraits& presenter_traits(std::string_view mode) {
  return row_of(mode).traits;
}

void add_waves_of_every_mode(audio::Waves& waves) {
  for (const PresenterRow& each : presenter_table) {
    if (each.traits.add_waves != nullptr) {
      each.traits.add_waves(waves);
    }
  }
}

}  // namespace hairpin::present
