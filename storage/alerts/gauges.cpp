#include "storage/alerts/gauges.hpp"

namespace tickring::storage {

gauge_counts count_for_gauges(database& db) {
  return std::make_from_tuple<gauge_counts>(
      db.select<std::int64_t, std::int64_t, std::int64_t>(
            "SELECT (SELECT COUNT(*) FROM breakers WHERE open_until IS NOT NULL), "
            "(SELECT COUNT(*) FROM leases WHERE holder IS NULL AND bound = 0), COUNT(*) FROM nodes")
          .front());
}

}  // namespace tickring::storage
