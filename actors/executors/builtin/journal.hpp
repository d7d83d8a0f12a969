#pragma once

#include <cstdint>
#include <filesystem>
#include <mutex>
#include <string>
#include <unordered_map>
#include <vector>

#include "actors/process/descriptor.hpp"
#include "messages/model/run.hpp"

namespace tickring::builtin {

/// An executor's memory of ids across a crash, at the cost of an append and not of a file. It is two files:
/// when the newer is full, the older is forgotten. Like the spool it is not synced. Any thread may use it.
class journal {
public:
  struct entry {
    dispatch_id id = 0;
    due_time start_at{};
  };

  /// `folder` must exist. Throws `std::system_error`.
  journal(std::filesystem::path folder, std::size_t bytes_in_file);

  /// False if that could not be written.
  bool note_accepted(const std::vector<entry>& entries);

  /// It is kept until it is committed, however old it gets.
  void note_result(const run_result& result);
  void note_committed(const std::vector<entry>& entries);

  bool was_accepted(dispatch_id id) const;
  bool was_committed(dispatch_id id) const;

  /// Whether nothing that was due to start then has been forgotten.
  bool covers(due_time start_at) const;

  std::vector<run_result> uncommitted_results() const;

private:
  /// Ids come in runs, so 64 of them share a word.
  using id_set = std::unordered_map<dispatch_id, std::uint64_t>;

  struct generation {
    id_set accepted;
    id_set committed;
    due_time latest_start{};
  };

  bool holds(id_set generation::* set, dispatch_id id) const;
  std::size_t remember(std::string_view records, generation& into);
  bool append(std::string_view records);
  bool note(std::string_view records);
  void begin_next_file();

  std::filesystem::path folder_;
  std::size_t bytes_in_file_;

  mutable std::mutex mutex_;
  descriptor file_;
  std::size_t size_ = 0;
  std::size_t full_at_ = 0;
  generation older_;
  generation newer_;
  due_time forgotten_until_{};
  std::unordered_map<dispatch_id, std::string> result_records_;
};

}  // namespace tickring::builtin
