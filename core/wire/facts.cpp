#include "core/wire/facts.hpp"

#include "core/wire/channel.hpp"

namespace hairpin::wire {
namespace {

constexpr std::size_t fact_bytes =
    200;  // The room for facts in one snapshot. The last may run over.
constexpr std::size_t longest_fact = 120;  // Bytes.
constexpr unsigned fact_number_order = 6;

}  // namespace

FactSource::FactSource(const race::Race& race) {
  const race::Scene first(race.track(), race.settings());
  for (int number = 0; number < first.fact_count(); ++number) {
    entries_.push_back({first.fact(number), first.fact(number)});
  }
}

void FactSource::capture(const race::Race& race, std::uint32_t snapshot) {
  for (int number = 0; number < std::ssize(entries_); ++number) {
    Entry& entry = entries_[number];
    if (const race::Fact fact = race.scene().fact(number); fact != entry.latest) {
      entry = {entry.first, fact, snapshot};
    }
  }
}

FactWriter::FactWriter(const FactSource& source)
    : source_(&source), known_as_of_(source.entries_.size()), priorities_(source.entries_.size()) {
  owed_.reserve(source.entries_.size());
}

void FactWriter::write(const race::Race& race, int racer, Sent& sent, BitWriter& write) {
  owed_.clear();
  for (int number = 0; number < std::ssize(known_as_of_); ++number) {
    if (source_->entries_[number].changed_in > known_as_of_[number]) {
      owed_.push_back(static_cast<std::uint16_t>(number));
      priorities_[number] += race.scene().urgency(number, racer, race.state(racer).pose.position);
    }
  }
  std::ranges::sort(owed_, {},
                    [&](std::uint16_t number) { return std::pair(-priorities_[number], number); });

  const std::size_t room = std::min(write.size() + 8 * fact_bytes,
                                    8 * (max_packet_bytes - seal_overhead - longest_fact));
  for (sent.count = 0;
       sent.count < std::min(owed_.size(), sent.numbers.size()) && write.size() < room;
       ++sent.count) {
    const std::uint16_t number = sent.numbers.at(sent.count) = owed_[sent.count];
    const FactSource::Entry& entry = source_->entries_[number];
    priorities_[number] = 0;
    write.put(1, 1);
    write.natural(number, fact_number_order);
    for (std::size_t i = 0; i < entry.first.size(); ++i) {
      write.integer(entry.latest[i] - entry.first[i]);
    }
  }
  write.put(0, 1);
}

void FactWriter::acknowledge(const Sent& sent, std::uint32_t snapshot) {
  for (const std::uint16_t number : std::span(sent.numbers).first(sent.count)) {
    known_as_of_[number] = snapshot;
  }
}

std::vector<race::NumberedFact> read_facts(const race::Scene& first, BitReader& read) {
  std::vector<race::NumberedFact> facts;
  while (read.get(1) == 1) {
    const std::uint32_t number = read.natural(fact_number_order);
    if (number >= static_cast<std::uint32_t>(first.fact_count())) {
      throw Error("the snapshot holds a fact that is not in the race");
    }
    race::Fact fact = first.fact(static_cast<int>(number));
    for (std::int32_t& figure : fact) {
      figure = static_cast<std::int32_t>(std::int64_t{figure} + read.integer());
    }
    facts.push_back({static_cast<int>(number), fact});
  }
  return facts;
}

}  // namespace hairpin::wire
