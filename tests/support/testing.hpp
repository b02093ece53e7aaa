#pragma once

// What nearly every test file needs.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "tests/support/scratch.hpp"

namespace hairpin::test {

// NOLINTBEGIN(misc-unused-using-decls): each test file uses some of them.
using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
// NOLINTEND(misc-unused-using-decls)

}  // namespace hairpin::test
