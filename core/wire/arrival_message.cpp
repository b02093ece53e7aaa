#include "core/wire/arrival_message.hpp"

namespace hairpin::wire {
namespace {

/// A snapshot begins with its number, which never gets this high.
constexpr ByteView arrival_mark = "\xFF\xFF\xFF\xFE";

}  // namespace

void write_arrival(std::uint8_t racer, const race::Entrant& entrant, Bytes& message) {
  message = arrival_mark;
  ByteWriter write(message);
  write(racer, entrant.id, entrant.name);
}

std::optional<ArrivalMessage> read_arrival(ByteView message) {
  if (!message.starts_with(arrival_mark)) {
    return std::nullopt;
  }
  ArrivalMessage arrival;
  ByteReader read(message.substr(arrival_mark.size()));
  read(arrival.racer, arrival.id, arrival.name);
  return arrival;
}

}  // namespace hairpin::wire
