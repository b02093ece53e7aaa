#pragma once

#include "core/modes/circuit/blame.hpp"
#include "core/modes/circuit/observer.hpp"

namespace hairpin::circuit {

/// Follows each contact between two cars, from the first touch until it is known what it did.
class ContactJudge : private Observer {
 public:
  ContactJudge(const Observer& observer, const Bends& bends) : Observer(observer), bends_(bends) {}

  /// Call it for each racer in every tick.
  void follow(int racer);

  /// Reports now the contact that the racer answers for, if one is open.
  void close_contact(int racer);

 private:
  bool continues_contact(int racer, int other, float impact);
  void open_contact(int first, int second);
  Party party_of(int racer, int other) const;

  const Bends& bends_;
};

}  // namespace hairpin::circuit
