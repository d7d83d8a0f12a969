#pragma once

#include <map>
#include <set>

#include "apps/import/report.hpp"
#include "apps/import/snapshot.hpp"
#include "apps/operations/context.hpp"
#include "storage/catalog/groups.hpp"

namespace tickring::import {

/// What XXL-Job's groups become here.
class group_plan {
public:
  /// `cut_over` names the groups that are ours now, and are left as they are.
  group_plan(const operations::context& call, const snapshot& source, const std::set<std::string>& cut_over,
             import_report& report);

  /// Empty for a group that XXL-Job has deleted, or that cannot come over.
  std::string name_of(std::int64_t source_id) const;

  /// In the caller's transaction.
  void write(const operations::context& call) const;

private:
  struct planned_group {
    storage::group_record wanted;  ///< A new one has the id 0 if XXL-Job's is taken.
    bool is_new = false;
  };

  void plan(const source_group& group, const std::string& name, const storage::group_record* stored);
  void remark_on(const source_group& group, std::string text);

  const snapshot& source_;
  import_report& report_;
  std::optional<std::string> earlier_token_;  ///< For a group that is new since the import that was given it.
  std::set<std::int64_t> taken_ids_;
  std::map<std::int64_t, std::string> names_;
  std::vector<planned_group> changes_;
};

}  // namespace tickring::import
