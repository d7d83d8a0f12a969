#include "apps/server/store_check.hpp"

#include <spdlog/spdlog.h>

#include <memory>
#include <utility>

#include "apps/server/data_folder.hpp"
#include "messages/text/input_error.hpp"
#include "storage/history/moving_on.hpp"
#include "storage/restores/copied_store.hpp"
#include "storage/restores/serial_connection.hpp"
#include "storage/schema.hpp"

namespace tickring {
namespace {

void refuse_or_reuse_copied_store(const serve_settings& settings, storage::database& db) {
  const auto copy = storage::copied_to(db);
  if (!copy) {
    return;
  }
  if (!settings.reuse_copied_store) {
    throw input_error(
        fmt::format("this store has been copied to {}, and serving both would run jobs twice; name that "
                    "database with --db, "
                    "or if nothing serves it, start once with --reuse-copied-store",
                    *copy));
  }
  db.write([&] { storage::move_on(db, {}, settings.scheduler.zone, db.now()); });
  spdlog::warn("This store was copied to {}. What has been due since is recorded as missed", *copy);
}

}  // namespace

storage::database_opener open_checked_store(const serve_settings& settings) {
  auto open = store_opener(settings.data_dir, settings.db_url);
  const auto db = open();
  storage::migrate(*db);
  refuse_or_reuse_copied_store(settings, *db);
  auto serial = std::make_shared<storage::commit_serial>(
      settings.data_dir / "last-commit", settings.scheduler.node_name, settings.scheduler.zone);
  if (const auto report = serial->check(*db)) {
    spdlog::warn("{}", storage::store_restored(*report).what());
  }
  return storage::with_commit_serial(std::move(open), std::move(serial));
}

}  // namespace tickring
