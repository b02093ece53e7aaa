#pragma once

#include <memory>
#include <typeinfo>
#include <utility>

#include "core/base/bytes.hpp"
#include "core/base/cloned.hpp"
#include "core/base/figures.hpp"

namespace hairpin::race {

/// What one mode adds to a race. A mode writes a plain struct and wraps it in ModeStateOf.
class ModeState {
 public:
  virtual ~ModeState() = default;
  virtual std::unique_ptr<ModeState> clone() const = 0;
  virtual void save(ByteWriter& write) const = 0;
  virtual void load(ByteReader& read) = 0;
  virtual bool is_possible() const = 0;

  virtual int fact_count() const = 0;
  virtual void fact(int number, FigureWriter& figure) const = 0;
  virtual void fact(int number, FigureReader& figure) = 0;
  virtual void racer_figures(int racer, FigureWriter& figure) const = 0;
  virtual void racer_figures(int racer, FigureReader& figure) = 0;

  /// Sets one racer's part to how it looks `share` of the way between two other states.
  virtual void blend_racer(int racer, const ModeState& from, const ModeState& to, float share) = 0;

 protected:
  ModeState() = default;
  ModeState(const ModeState&) = default;
  ModeState& operator=(const ModeState&) = default;
};

/// `State` must have these members:
///
///     // Lists all of the state, for saves.
///     static void fields(auto& self, auto& visit);
///     // The number of facts in which clients and replays get it. It never changes in a race.
///     int fact_count() const;
///     // Calls `figure(value)` or `figure(value, steps)` for up to 14 values.
///     static void fact(auto& self, int number, auto& figure);
///     // False for a state that cannot be stepped or shown, such as one read from damaged bytes.
///     bool is_possible() const;
///
/// It may also have:
///
///     // Up to 10 figures that go with a racer's score, and so reach that racer first.
///     static void racer_figures(auto& self, int racer, auto& figure);
///     // For smooth movement between two ticks.
///     void blend_racer(int racer, const State& from, const State& to, float share);
template <class State>
class ModeStateOf final : public ModeState {
 public:
  explicit ModeStateOf(State first = {}) : state(std::move(first)) {}

  std::unique_ptr<ModeState> clone() const override { return std::make_unique<ModeStateOf>(state); }
  void save(ByteWriter& write) const override { write(state); }
  void load(ByteReader& read) override { read(state); }
  bool is_possible() const override { return state.is_possible(); }

  int fact_count() const override { return state.fact_count(); }
  void fact(int number, FigureWriter& figure) const override { State::fact(state, number, figure); }
  void fact(int number, FigureReader& figure) override { State::fact(state, number, figure); }
  void racer_figures(int racer, FigureWriter& figure) const override {
    visit_racer(state, racer, figure);
  }
  void racer_figures(int racer, FigureReader& figure) override {
    visit_racer(state, racer, figure);
  }

  void blend_racer(int racer, const ModeState& from, const ModeState& to, float share) override {
    if constexpr (requires { &State::blend_racer; }) {
      state.blend_racer(racer, dynamic_cast<const ModeStateOf&>(from).state,
                        dynamic_cast<const ModeStateOf&>(to).state, share);
    }
  }

  State state;

 private:
  static void visit_racer(auto& self, [[maybe_unused]] int racer, auto& figure) {
    if constexpr (requires { State::racer_figures(self, racer, figure); }) {
      State::racer_figures(self, racer, figure);
    }
  }
};

/// Throws Error if `held` is empty, or is another mode's.
template <class State>
const State& state_in(const Cloned<ModeState>& held) {
  const ModeState* own = held ? &*held : nullptr;
  if (own == nullptr || typeid(*own) != typeid(ModeStateOf<State>)) {
    throw Error("the race has no state for this mode");
  }
  return static_cast<const ModeStateOf<State>*>(own)->state;
}

}  // namespace hairpin::race
