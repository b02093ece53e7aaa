#include "core/base/bytes.hpp"

#include <rapidcheck.h>

#include "core/base/compression.hpp"
#include "platform/files.hpp"
#include "tests/support/testing.hpp"

namespace hairpin::test {
namespace {

struct Parcel {
  std::string name;
  std::vector<std::int32_t> numbers;
  bool flag = false;

  bool operator==(const Parcel&) const = default;
  static void fields(auto& self, auto& visit) { visit(self.name, self.numbers, self.flag); }
};

TEST(Bytes, ReadBackAsWrittenAndNeverFromLess) {
  EXPECT_TRUE(rc::check([](const std::string& name, const std::vector<std::int32_t>& numbers,
                           bool flag) {
    const Parcel parcel{name, numbers, flag};
    const Bytes bytes = to_bytes(parcel);
    const auto cut = *rc::gen::inRange<std::size_t>(0, bytes.size());
    return from_bytes<Parcel>(bytes) == parcel &&
           error_of([&] { from_bytes<Parcel>(bytes.substr(0, cut)); }) == "the data ends too soon";
  }));
}

TEST(Bytes, VarintsCoverTheRangeAndAreShortNearZero) {
  for (const auto& [value, size] :
       {std::pair{0, 1}, {-64, 1}, {64, 2}, {INT32_MAX, 5}, {INT32_MIN, 5}}) {
    Bytes bytes;
    ByteWriter(bytes).varint(value);
    EXPECT_EQ(bytes.size(), size);
    EXPECT_EQ(ByteReader(bytes).varint(), value);
  }
}

TEST(Bytes, AFalseCountOrANotANumberIsRefused) {
  EXPECT_THROW(from_bytes<std::vector<double>>(to_bytes(UINT32_MAX)), Error);
  EXPECT_THROW(from_bytes<float>(to_bytes(NAN)), Error);
}

TEST(Compression, RefusesWhatWouldUnpackPastTheLimit) {
  const std::string frame = compress(std::string(5000, 'a'));
  EXPECT_EQ(decompress(frame, 5000), std::string(5000, 'a'));
  EXPECT_THAT(error_of([&] { decompress(frame, 4999); }), HasSubstr("limit of 4999"));
}

TEST(Files, ErrorsNameTheFileAndTheCause) {
  const Scratch scratch;
  EXPECT_THAT(error_of([&] { read_file(scratch.path() / "absent"); }),
              AllOf(HasSubstr("absent"), HasSubstr("No such file")));
  write_file(scratch.path() / "large", std::string(mebibyte + 1, 'a'));
  EXPECT_THAT(error_of([&] { read_file(scratch.path() / "large", mebibyte); }), HasSubstr("1 MiB"));
  EXPECT_THAT(error_of([&] { write_file(scratch.path() / "no/such", "a"); }), HasSubstr("no/such"));
}

}  // namespace
}  // namespace hairpin::test
