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
  explicit router(std::uint32_t seed) : random_(seed) {}

  void use(roster_ptr executors);

  /// For `busyover`, `address` and `further` are the executors to ask in turn.
  route_decision decide(const route_request& request);

  /// Where a marked HTTP job goes, if it calls a service. Empty if that has no instance left.
  std::string choose_instance(const trigger& marked);

private:
  /// The executors that a request may go to, in the group's order.
  struct choices {
    std::vector<std::string> addresses;
    std::optional<hash_ring> ring;  ///< Built when a job first needs it.
  };
  /// By address: a count of uses, or the turn of the last use.
  using usage = std::map<std::string, std::uint64_t>;

  choices choices_for(const route_request& request) const;
  choices& usual_choices_for(group_id group);
  choices* instances_of(std::string_view service);
  void check_service(const route_request& request, route_decision& decision);
  std::size_t pick(const route_request& request, choices& among);
  std::size_t pick_least_used(const job& target, const std::vector<std::string>& addresses);
  std::string why_none(const route_request& request) const;

  roster_ptr executors_ = std::make_shared<const roster>();
  std::map<group_id, choices> usual_choices_;
  boost::unordered_flat_map<job_id, std::uint32_t> turns_;
  boost::unordered_flat_map<job_id, usage> usages_;
  std::minstd_rand random_;
};

}  // namespace tickring
