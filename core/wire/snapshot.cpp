#include "core/wire/snapshot.hpp"

#include <numeric>

#include "core/wire/channel.hpp"

namespace hairpin::wire {
namespace {

// The size of a sealed snapshot: 5.8 kB/s for up to 16 racers.
constexpr std::size_t usual_packet_bytes = 290;
constexpr std::size_t bytes_for_each_further_racer = 14;
constexpr int usual_racers = 16;

constexpr unsigned number_bits = 24;
constexpr unsigned racer_bits = 5;
constexpr int most_events = 6;
constexpr float half_priority_range = 40;  // m
constexpr std::int32_t latest_possible_tick = 1 << 30;

/// The part of a snapshot that is not rounded.
void save_exact(const race::Race& race, const SnapshotHeader& header, Bytes& exact) {
  exact.clear();
  ByteWriter write(exact);
  write(header, race.standing(header.racer));
  race.body(header.racer).save(write);
}

/// It is the same for all the racers of a race, and at every tick.
std::size_t exact_bytes(const race::Race& race) {
  Bytes exact;
  save_exact(race, {}, exact);
  return exact.size();
}

/// A bit for each byte, and the byte itself if it is not the baseline's. No baseline is all zeros.
void write_exact(ByteView exact, ByteView baseline, BitWriter& write) {
  constexpr std::size_t at_once = 3;  // Bytes whose codes fit in one word.
  for (std::size_t first = 0; first < exact.size(); first += at_once) {
    std::uint32_t codes = 0;
    unsigned length = 0;
    for (std::size_t i = first; i < std::min(first + at_once, exact.size()); ++i) {
      // This has no branch, since which bytes have changed cannot be foreseen.
      const std::uint32_t differs = exact[i] != (baseline.empty() ? '\0' : baseline[i]) ? 1 : 0;
      codes |= differs * (1U + 2U * static_cast<std::uint8_t>(exact[i])) << length;
      length += 1 + 8 * differs;
    }
    write.put(codes, length);
  }
}

/// `exact` starts as the baseline.
Bytes read_exact(Bytes exact, BitReader& read) {
  for (char& byte : exact) {
    byte = read.get(1) == 0 ? byte : static_cast<char>(read.get(8));
  }
  return exact;
}

int read_racer(const race::Race& race, BitReader& read) {
  const auto racer = static_cast<int>(read.get(racer_bits));
  if (racer >= race.racer_count()) {
    throw Error("the snapshot names a racer who is not in the race");
  }
  return racer;
}

}  // namespace

SnapshotSource::SnapshotSource(const race::Race& race)
    : racers_(race.racer_count()),
      exact_bytes_(exact_bytes(race)),
      rounded_(snapshots_kept * racers_),
      differences_(differences_kept * racers_),
      events_(events_kept),
      facts_(race) {}

void SnapshotSource::add(std::span<const race::RaceEvent> events) {
  for (const race::RaceEvent& event : events) {
    events_[event_count_++ % events_kept] = event;
  }
}

void SnapshotSource::capture(const race::Race& race) {
  ++number_;
  facts_.capture(race, number_);
  ticks_[number_ % snapshots_kept] = race.tick();
  for (int racer = 0; racer < race.racer_count(); ++racer) {
    rounded_[number_ % snapshots_kept * racers_ + racer] = round_racer(race, racer);
  }
}

const BitWriter& SnapshotSource::difference(int racer, std::uint32_t age) const {
  Difference& kept = differences_[age % differences_kept * racers_ + racer];
  if (kept.number != number_ || kept.age != age) {
    kept.number = number_;
    kept.age = age;
    kept.bits.rewind(0);
    kept.bits.put(1, 1);
    kept.bits.put(racer, racer_bits);
    kept.bits.natural(age, 2);
    write_racer(rounded(number_, racer), age == 0 ? RoundedRacer() : rounded(number_ - age, racer),
                ticks_[number_ % snapshots_kept] - ticks_[(number_ - age) % snapshots_kept],
                kept.bits);
  }
  return kept.bits;
}

SnapshotWriter::SnapshotWriter(const SnapshotSource& source)
    : source_(&source), events_acknowledged_(source.event_count_), facts_(source.facts_) {
  for (Sent& sent : sent_) {
    sent.exact.reserve(source.exact_bytes_);
  }
}

void SnapshotWriter::acknowledge(std::uint32_t number) {
  const Sent& sent = sent_[number % snapshots_kept];
  if (number <= acknowledged_ || sent.number != number) {
    return;
  }
  acknowledged_ = number;
  facts_.acknowledge(sent.facts, number);
  events_acknowledged_ = std::max(events_acknowledged_, sent.events_end);
  for (unsigned racer = 0; racer < baselines_.size(); ++racer) {
    baselines_[racer] = ((sent.racers >> racer) & 1U) != 0 ? number : baselines_[racer];
  }
}

/// 0 if there is none that both ends still have.
std::uint32_t SnapshotWriter::age_of(std::uint32_t baseline) const {
  return baseline == 0 || source_->number_ - baseline >= snapshots_kept
             ? 0
             : source_->number_ - baseline;
}

void SnapshotWriter::write(const race::Race& race, const SnapshotHeader& header, Bytes& message) {
  Sent& sent = sent_[source_->number_ % snapshots_kept];
  sent.number = source_->number_;
  save_exact(race, header, sent.exact);

  BitWriter write;
  const std::uint32_t age = age_of(acknowledged_);
  write.put(sent.number, number_bits);
  write.natural(age, 2);
  write_exact(sent.exact, age == 0 ? ByteView() : sent_[acknowledged_ % snapshots_kept].exact,
              write);
  write_events(race.mode(), header, sent, write);
  write_others(race, header.racer, sent, write);
  facts_.write(race, header.racer, sent.facts, write);
  write.copy_to(message);
}

void SnapshotWriter::write_events(const race::Mode& mode, const SnapshotHeader& header, Sent& sent,
                                  BitWriter& write) const {
  const std::uint32_t count = source_->event_count_;
  std::uint32_t index =
      std::max(events_acknowledged_, count - std::min(count, SnapshotSource::events_kept));
  std::uint32_t previous = 0;
  for (int written = 0; index < count && written < most_events; ++index) {
    const race::RaceEvent& event = source_->events_[index % SnapshotSource::events_kept];
    if (mode.concerns(event, header.racer)) {
      write.put(1, 1);
      write.natural(index - std::exchange(previous, index), 2);
      write.natural(header.tick - event.tick, 3);
      write.natural(static_cast<std::uint32_t>(event.kind), 2);
      write.put(event.racer, racer_bits);
      write.integer(event.value, 14);
      ++written;
    }
  }
  write.put(0, 1);
  sent.events_end = index;
}

void SnapshotWriter::write_others(const race::Race& race, int own, Sent& sent, BitWriter& write) {
  const std::size_t packet_bytes =
      usual_packet_bytes +
      bytes_for_each_further_racer * std::max(race.racer_count() - usual_racers, 0);
  std::array<int, race::max_racers> all{};
  const std::span order(all.data(), race.racer_count());
  std::iota(order.begin(), order.end(), 0);
  for (const int racer : order) {
    const float range =
        glm::distance(race.state(racer).pose.position, race.state(own).pose.position);
    priorities_[racer] += racer == own ? 0 : 1 / (1 + std::min(range / half_priority_range, 7.0F));
  }
  std::ranges::sort(order, std::greater(),
                    [&](int racer) { return std::pair(priorities_[racer], racer); });

  sent.racers = 0;
  for (const int racer : order) {
    if (racer == own || race.status(racer).absent) {
      continue;
    }
    const BitWriter& bits = source_->difference(racer, age_of(baselines_[racer]));
    // One racer is always sent, so that no run of events can hold them all back.
    if (sent.racers != 0 && (write.size() + bits.size()) / 8 + 1 + seal_overhead > packet_bytes) {
      break;
    }
    write.put(bits);
    sent.racers |= 1U << static_cast<unsigned>(racer);
    priorities_[racer] = 0;
  }
  write.put(0, 1);
}

const SnapshotReader::Received* SnapshotReader::baseline(std::uint32_t number,
                                                         std::uint32_t age) const {
  const Received& found = received_[(number - age) % snapshots_kept];
  if (age != 0 && (age >= number || found.number != number - age)) {
    throw Error("the snapshot builds on one that never came");
  }
  return age == 0 ? nullptr : &found;
}

std::optional<Snapshot> SnapshotReader::read(ByteView message, const race::Race& race) {
  BitReader read(message);
  Received received{read.get(number_bits), 0, {}, std::vector<RoundedRacer>(race.racer_count())};
  if (received.number <= newest_) {
    return std::nullopt;
  }
  Snapshot snapshot;
  const SnapshotHeader& header = snapshot.header;
  const Received* earlier = baseline(received.number, read.natural(2));
  received.exact =
      read_exact(earlier == nullptr ? Bytes(exact_bytes(race), '\0') : earlier->exact, read);
  ByteReader exact(received.exact);
  exact(snapshot.header, snapshot.standing);
  received.tick = header.tick;
  if (header.phase > Phase::over || header.tick < 0 || header.tick > header.last_tick ||
      header.last_tick > latest_possible_tick || header.inputs_received < 0 ||
      header.inputs_received > latest_possible_tick || header.racer >= race.racer_count()) {
    throw Error("the snapshot's header is out of range");
  }
  snapshot.body = *race.settings().car_of(header.racer).body;
  snapshot.body->load(exact);

  std::uint32_t next_event = next_event_;
  for (std::uint32_t index = 0; read.get(1) == 1;) {
    index += read.natural(2);
    const race::RaceEvent event{static_cast<std::int32_t>(header.tick - read.natural(3)),
                                static_cast<race::EventKind>(read.natural(2)),
                                static_cast<std::uint8_t>(read_racer(race, read)),
                                read.integer(14)};
    if (index >= next_event) {
      snapshot.events.push_back(event);
      next_event = index + 1;
    }
  }
  while (read.get(1) == 1) {
    const int racer = read_racer(race, read);
    const Received* known = baseline(received.number, read.natural(2));
    received.racers[racer] =
        known == nullptr ? read_racer({}, 0, read)
                         : read_racer(known->racers[racer], header.tick - known->tick, read);
    snapshot.others.push_back(unround_racer(received.racers[racer], race, racer));
  }
  if (!first_scene_) {
    first_scene_.emplace(race.track(), race.settings());
  }
  snapshot.facts = read_facts(*first_scene_, read);
  next_event_ = next_event;
  newest_ = received.number;
  received_[newest_ % snapshots_kept] = std::move(received);
  return snapshot;
}

}  // namespace hairpin::wire
