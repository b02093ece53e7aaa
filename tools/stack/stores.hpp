#pragma once

// A stack's private PostgreSQL and Redis: on loopback, behind passwords, with their data in its
// folder.

#include "tools/stack/data_folder.hpp"
#include "tools/stack/process.hpp"

namespace hairpin::stack {

struct Store {
  Command command;
  std::string url;
  Descriptor folder;  ///< A folder that `command` may need to have open.
};

std::string postgres_url(const std::string& password, int port);

/// Finds a PostgreSQL client program, such as pg_dump. Throws Error if it is not installed.
std::filesystem::path postgres_client(const std::string& name);

/// Creates the database on first use. Throws Error if PostgreSQL is not installed.
Store prepare_postgres(const DataFolder& data, const std::string& password, int port);

Store prepare_redis(const DataFolder& data, const std::string& password, int port);

}  // namespace hairpin::stack
