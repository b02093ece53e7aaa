#pragma once

#include "services/common/postgres.hpp"
#include "services/common/redis.hpp"
#include "tests/support/testing.hpp"

namespace hairpin::test {

/// A real PostgreSQL, migrated, and a real Redis. They are shared, and emptied for each test.
class WithStores : public testing::Test {
 protected:
  WithStores();

  const std::string database_url;
  const std::string redis_url;  ///< Of a user who may not run the dangerous commands.
  services::Database database;
  services::Redis redis;
  services::Redis redis_admin;  ///< May run every command.
};

}  // namespace hairpin::test
