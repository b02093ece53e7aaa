#include "services/lobby/database_size.hpp"

#include <filesystem>

namespace hairpin::lobby {

v1::MeasureDatabaseResponse measure_database(services::Database& database,
                                             const std::string& folder) {
  v1::MeasureDatabaseResponse size;
  size.set_bytes(
      database.query("SELECT pg_database_size(current_database())").front().big_integer(0));
  for (const services::Row& row : database.query(R"(
      SELECT relname, coalesce(pg_total_relation_size(relid), 0) FROM pg_stat_user_tables ORDER BY 2 DESC LIMIT 5)")) {
    v1::MeasureDatabaseResponse::Table& table = *size.add_tables();
    table.set_name(row.text(0));
    table.set_bytes(row.big_integer(1));
  }
  std::error_code error;
  const std::filesystem::space_info disk = std::filesystem::space(folder, error);
  if (!error) {
    size.set_disk_bytes(static_cast<std::int64_t>(disk.capacity));
    size.set_free_bytes(static_cast<std::int64_t>(disk.available));
  }
  return size;
}

}  // namespace hairpin::lobby
