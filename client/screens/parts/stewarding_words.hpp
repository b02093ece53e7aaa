#pragma once

// What the screens say of incident points, protests and stewards' decisions.

#include "client/api/stewarding.hpp"

namespace hairpin::screens {

/// Such as "4 incident points". Empty for none.
std::string incident_points_words(int points);

/// Such as "+5 s", "Disqualified" or "Dismissed".
std::string ruling_title(const api::Ruling& ruling);

/// A few sentences on what the player protested, and what became of it.
std::string protest_words(const api::Protest& protest);

/// Who was penalised, by whom and why.
std::string decision_words(const api::Decision& decision);

}  // namespace hairpin::screens
