#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "storage/database.hpp"
#include "storage/history/backup.hpp"

namespace tickring::storage {

/// The store had gone back in time, and has now been moved on. The write that found that out was not made.
class store_restored : public store_error {
public:
  explicit store_restored(const restore_report& report);
};

/// Tells when the store has lost commits of this node's, as by an asynchronous failover or a restored dump.
///
/// Each commit of the scheduler raises the node's serial in the store, which is then copied to a file. The
/// file is written after the commit, so a crash can only leave it behind the store, and it needs no sync. A
/// store that is behind the file is given to `move_on`, unless that has been done since the file was written.
///
/// It is for one thread at a time.
class commit_serial {
public:
  /// Throws `input_error` if the file cannot be opened or made.
  commit_serial(const std::filesystem::path& file, std::string node_name, std::string server_zone);

  /// Compares a migrated store with the file. Returns a report if it had to move the store on.
  std::optional<restore_report> check(database& db);

  /// `db.write_concurrently`, with the next serial. Throws `store_restored`.
  void commit(database& db, const std::function<void()>& work);

private:
  struct last_commit {
    std::uint64_t store = 0;   ///< Its `trace_salt`.
    std::int64_t restore = 0;  ///< See `used_ids`.
    std::int64_t serial = 0;
    std::string node_name;
  };

  bool commit_if_in_step(database& db, const std::function<void()>& work);
  void save() const;

  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_;
  std::string node_name_;
  std::string server_zone_;
  std::optional<last_commit> last_;
};

}  // namespace tickring::storage
