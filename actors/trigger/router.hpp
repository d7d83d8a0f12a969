#pragma once

#include <boost/unordered/unordered_flat_map.hpp>
#include <map>
#include <optional>
#include <random>
#include <string>
#include <vector>

#include "actors/trigger/hash_ring.hpp"
#include "messages/dispatching.hpp"
#include "messages/model/roster.hpp"

namespace tickring {

/// Picks executors by the job's strategy, from what is known of them already.
class router {
public:
  /// `executors` must outlive it.
  router(const roster& executors, std::uint32_t seed) : executors_(executors), random_(seed) {}

  /// Call it when `change` has been applied to the roster.
  void follow(const roster_change& change);

  /// For `busyover`, `address` and `further` are the executors to ask in turn.
  route_decision decide(const route_request& request);

  /// Where a marked HTTP job goes, if it calls a service. Empty if that has no instance left.
  std::string choose_instance(const trigger& marked);

private:
  /// The executors that a request may go to, in the group's order.
  struct choices {
    std::vector<std::string> addresses;
    std::optional<hash_ring> ring;  ///< Built when a job first needs it.
    bool stale = true;              ///< The group has changed since `addresses` was worked out.
  };
  /// By address: a count of uses, or the turn of the last use.
  using usage = std::map<std::string, std::uint64_t>;

  choices choices_for(const route_request& request) const;
  choices& usual_choices_for(group_id group);
  choices* instances_of(std::string_view service);
  std::size_t pick(const route_request& request, choices& among);
  std::size_t pick_least_used(const job& target, const std::vector<std::string>& addresses);

  const roster& executors_;
  std::map<group_id, choices> usual_choices_;
  boost::unordered_flat_map<job_id, std::uint32_t> turns_;
  boost::unordered_flat_map<job_id, usage> usages_;
  std::minstd_rand random_;
};

}  // namespace tickring
