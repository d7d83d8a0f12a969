#include "storage/scheduling/children.hpp"

#include <fmt/core.h>

#include <map>
#include <set>

#include "storage/scheduling/notes.hpp"
#include "storage/schema.hpp"

namespace tickring::storage {
namespace {

struct child_link {
  job child;  ///< Only its id and revision.
  bool joins = false;
  int parents_joined = 0;
};

std::multimap<job_id, child_link> load_child_links(database& db, const std::vector<parent_end>& parents) {
  std::set<job_id> parent_jobs;
  for (const auto& parent : parents) {
    parent_jobs.insert(parent.job);
  }
  std::multimap<job_id, child_link> links;
  for (const auto& [parent, child, revision, joins, parents_joined] :
       db.select<job_id, job_id, std::int64_t, bool, int>(
           fmt::format("SELECT parent_id, child_id, revision, joins, (SELECT COUNT(*) FROM job_edges others "
                       "WHERE others.child_id = job_edges.child_id AND others.joins = 1) "
                       "FROM job_edges JOIN jobs ON jobs.id = child_id WHERE parent_id IN ({})",
                       number_list(parent_jobs)))) {
    links.emplace(parent, child_link{{.id = child, .revision = revision}, joins, parents_joined});
  }
  return links;
}

/// All runs of a flow have its root's due time, which is what finds them in the index.
bool all_parents_succeeded(database& db, const child_link& link, const parent_end& parent) {
  return link.parents_joined == 1 ||
         link.parents_joined == db.select_value<int>(
                                    "SELECT COUNT(DISTINCT job_id) FROM runs WHERE due_at = ? AND job_id IN "
                                    "(SELECT parent_id FROM job_edges WHERE child_id = ? AND joins = 1) "
                                    "AND COALESCE(root_id, id) = ? AND state = ?",
                                    {parent.due_at, link.child.id, parent.root, run_state::succeeded});
}

}  // namespace

std::size_t start_children(database& db, const std::vector<parent_end>& parents, instant now) {
  if (parents.empty()) {
    return 0;
  }
  const auto links = load_child_links(db, parents);
  // Locks the counter first, so that of two nodes that each finish a parent of one join, the later sees both.
  take_ids(db, "runs", 0);
  std::vector<run> children;
  for (const auto& parent : parents) {
    for (auto [entry, end] = links.equal_range(parent.job); entry != end; ++entry) {
      const auto& link = entry->second;
      if (link.joins && !all_parents_succeeded(db, link, parent)) {
        continue;
      }
      auto& child =
          children.emplace_back(new_run(link.child, run_source::parent, parent.due_at, second_of(now)));
      child.root = parent.root;
      child.occurrence = link.joins ? parent.root : parent.run;
    }
  }
  add_runs(db, children);
  return children.size();
}

}  // namespace tickring::storage
