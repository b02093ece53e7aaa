#pragma once

// The table that gives each mode's presenter.

#include "client/present/presenter.hpp"

namespace hairpin::present {

/// A mode that is not in the table gets the plain presenter of cars, and the default traits.
/// Throws Error if such a mode has a racer who is not in a car.
std::unique_ptr<Presenter> make_presenter(const track::Track& track,
                                          const race::Settings& settings);
const PresenterTraits& presenter_traits(std::string_view mode);

void add_waves_of_every_mode(audio::Waves& waves);

}  // namespace hairpin::present
