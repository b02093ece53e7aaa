#pragma once

#include "services/common/postgres.hpp"
#include "services/common/redis.hpp"
#include "tests/support/testing.hpp"

namespace hairpin::test {

/// A real PostgreSQL, migrated, and a real Redis. They are shared, and emptied for each test.
class WithStores : public testing::Test {
 protected:
  WithStores();

  services::Database database;
  services::Redis redis;
};

}  // namespace hairpin::test
