#pragma once

#include "client/screens/parts/choice_stepper.hpp"
#include "client/shell/context.hpp"
#include "client/ui/column.hpp"

namespace hairpin::screens {

/// The modes in which an event can be run. Only one that is timed has a time trial.
ui::Choices<std::string> mode_choices(const track::EventListing& event);

/// The rows with which a host sets up a room's race. Each change is sent to the server at once.
class RoomRows {
 public:
  explicit RoomRows(shell::Context& context)
      : context_(&context), groups_(context.groups.get()), choice_(&context.choice) {}

  /// The player must be in a room.
  void add_to(ui::Column& rows);

 private:
  const api::Room& room() const { return groups_->group().value().room.value(); }
  void edit(const std::function<void(api::Room&)>& change) const;
  void add_track(ui::Column& rows);
  void add_event(ui::Column& rows, const track::EventListing& event, const race::Mode& mode);
  void add_length(ui::Column& rows, const race::Mode& mode) const;
  void add_weather(ui::Column& rows) const;
  void add_ai(ui::Column& rows) const;
  void add_contact(ui::Column& rows) const;
  void add_count(ui::Column& rows, const std::string& label, int api::Room::*count, int most) const;

  shell::Context* context_;
  shell::GroupClient* groups_;
  const shell::RaceChoice* choice_;
  ChoiceStepper tracks_;
  ChoiceStepper events_;
};

}  // namespace hairpin::screens
