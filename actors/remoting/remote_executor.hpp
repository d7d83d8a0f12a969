#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <unordered_map>

#include "actors/executors/builtin/builtin_executor.hpp"
#include "actors/remoting/switchboard.hpp"

namespace tickring::remoting {

struct executor_identity {
  std::string group;
  std::string name;               ///< The same after a restart.
  std::set<std::string> servers;  ///< The nodes to dial first. They name the others.
};

/// Puts a `builtin_executor` at the service of every node of a cluster. Any thread may call it.
class remote_executor final : private session_listener {
public:
  /// `runner` and `clock` must outlive it.
  remote_executor(std::unique_ptr<carrier> line, executor_identity identity,
                  builtin::builtin_executor& runner, const time_source& clock);
  ~remote_executor() override;

  /// Says farewell, and starts no more runs. Results are still delivered and questions answered.
  void leave();

  /// Whether a node has yet to confirm the farewell.
  bool is_leaving();

private:
  struct staged_batch {
    group_ptr group;
    std::vector<trigger> triggers;
  };

  struct node_session {
    std::string name;
    bool enrolled = false;  ///< It has confirmed our latest presence.
    std::string refusal;
    steady_time next_presence{};
    std::vector<std::string> other_nodes;
    std::unordered_map<job_id, job_ptr> jobs;  ///< Null for one that could not be read.
    std::map<std::uint64_t, staged_batch> staged;
    /// Another session was told that these never started, so a copy that was on its way here must not.
    std::unordered_map<dispatch_id, steady_time> fenced_until;
  };

  /// One batch of results, which may go to several nodes.
  struct offer {
    std::map<std::uint64_t, session_id> unanswered;  ///< By ticket.
    std::function<void(bool)> on_done;
  };

  void opened(session_id session, const std::string& name, bool dialled) override;
  void received(session_id session, wire::message message) override;
  void closed(session_id session) override;
  void tick() override;

  void announce(session_id session, node_session& node);
  void enrolled(node_session& node, const wire::enrolment& enrolment) const;
  void dial_known_nodes();
  static void stage(node_session& node, wire::stage batch);
  void release(session_id session, node_session& node, const wire::release& order);
  void answer(session_id session, const wire::question& question);
  void offer_results(std::vector<run_result> results, std::function<void(bool)> on_done);
  void end_offer(bool committed);

  std::unique_ptr<carrier> line_;
  executor_identity identity_;
  builtin::builtin_executor& runner_;
  const time_source& clock_;

  std::mutex mutex_;
  wire::presence presence_;
  std::map<session_id, node_session> nodes_;
  /// Who sent each open run. That node most likely owns it, and then needs no note to hear its result.
  std::unordered_map<dispatch_id, session_id> senders_;
  offer offer_;
  std::uint64_t last_ticket_ = 0;
  session_id last_stand_in_ = 0;

  switchboard switchboard_;  ///< Last, so that its calls end before the rest goes.
};

}  // namespace tickring::remoting
