#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "messages/model/executor.hpp"
#include "messages/model/trace.hpp"

// Every message between the members of a cluster, which are its nodes and its own executors. None is a CAF
// request: a reply repeats a ticket or a batch's number. `inspect` gives the order of the fields on the wire.

namespace tickring::wire {

/// Raise it with any change in this file, or in the stored form of a job.
inline constexpr std::string_view protocol = "tickring/1";

// -- Between any two members

/// Opens a session, and is answered with one. It is the same in every version of the protocol.
struct hello {
  std::string protocol;
  std::string name;
  bool operator==(const hello&) const = default;
};
auto inspect(auto& f, hello& x) {
  return f(x.protocol, x.name);
}

struct heartbeat {
  bool operator==(const heartbeat&) const = default;
};
auto inspect(auto& f, heartbeat& /*x*/) {
  return f();
}

/// For an executor or, from another node, for a node's built-in one. Gets an `answer`.
struct question {
  std::uint64_t ticket = 0;
  question_kind kind = question_kind::beat;
  job_id job = 0;
  dispatch_id dispatch = 0;
  due_time start_at{};
  int from_line = 1;
  bool operator==(const question&) const = default;

  executor_question asked() const {
    return {kind, job, dispatch, start_at, from_line};
  }
};
auto inspect(auto& f, question& x) {
  return f(x.ticket, x.kind, x.job, x.dispatch, x.start_at, x.from_line);
}

struct answer {
  std::uint64_t ticket = 0;
  answer_kind kind = answer_kind::silent;
  std::string text;
  int next_line = 1;
  dispatch_memory memory = dispatch_memory::lost;
  bool operator==(const answer&) const = default;

  static answer to(std::uint64_t ticket, executor_answer given) {
    return {ticket, given.kind, std::move(given.text), given.next_line, given.memory};
  }
};
auto inspect(auto& f, answer& x) {
  return f(x.ticket, x.kind, x.text, x.next_line, x.memory);
}

// -- From node to node

struct store_changes {
  std::uint32_t bits = 0;  ///< One for each value of `store_change`.
  bool operator==(const store_changes&) const = default;
};
auto inspect(auto& f, store_changes& x) {
  return f(x.bits);
}

// -- From a node to an executor

/// The other nodes, all of which the executor should dial.
struct other_nodes {
  std::vector<std::string> addresses;
  bool operator==(const other_nodes&) const = default;
};
auto inspect(auto& f, other_nodes& x) {
  return f(x.addresses);
}

/// The `presence` is in force, unless there is a refusal.
struct enrolment {
  bool leaving = false;
  std::string refusal;
  bool operator==(const enrolment&) const = default;
};
auto inspect(auto& f, enrolment& x) {
  return f(x.leaving, x.refusal);
}

struct fire {
  dispatch_id id = 0;
  run_id run = 0;
  job_id job = 0;
  std::string spec;  ///< The job in its stored form. Empty if it is as this session last carried it.
  due_time due_at{};
  int attempt = 1;
  int shard = 0;
  int shards = 1;
  bool replaces_param = false;
  std::string param;
  std::string parents;  ///< Empty if it has none.
  bool operator==(const fire&) const = default;
};
auto inspect(auto& f, fire& x) {
  return f(x.id, x.run, x.job, x.spec, x.due_at, x.attempt, x.shard, x.shards, x.replaces_param, x.param,
           x.parents);
}

/// Sent ahead of its second. It starts nothing, and is forgotten with its session.
struct stage {
  std::uint64_t batch = 0;
  due_time start_at{};
  text_map secrets;
  std::vector<fire> fires;
  trace_policy tracing{.context = trace_context::none};
  bool operator==(const stage&) const = default;
};
auto inspect(auto& f, stage& x) {
  return f(x.batch, x.start_at, x.secrets, x.fires, x.tracing.salt, x.tracing.sample_ratio, x.tracing.context,
           x.tracing.instance);
}

/// Starts a staged batch, less what was withdrawn or has expired. Gets a `receipt`.
struct release {
  std::uint64_t batch = 0;
  std::vector<dispatch_id> dropped;
  bool operator==(const release&) const = default;
};
auto inspect(auto& f, release& x) {
  return f(x.batch, x.dropped);
}

struct results_taken {
  std::uint64_t ticket = 0;
  bool committed = false;
  bool operator==(const results_taken&) const = default;
};
auto inspect(auto& f, results_taken& x) {
  return f(x.ticket, x.committed);
}

// -- From an executor to a node

/// A registration or, with `leaving`, a farewell. Gets an `enrolment` once it is stored.
struct presence {
  std::string group;
  std::string address;
  std::uint64_t process = 0;  ///< New at each start, which tells two executors with one address apart.
  bool leaving = false;
  bool operator==(const presence&) const = default;
};
auto inspect(auto& f, presence& x) {
  return f(x.group, x.address, x.process, x.leaving);
}

struct declined_fire {
  dispatch_id id = 0;
  delivery_status status = delivery_status::refused;
  std::string message;
  bool operator==(const declined_fire&) const = default;
};
auto inspect(auto& f, declined_fire& x) {
  return f(x.id, x.status, x.message);
}

/// The rest of the batch was accepted.
struct receipt {
  std::uint64_t batch = 0;
  std::vector<declined_fire> declined;
  bool operator==(const receipt&) const = default;
};
auto inspect(auto& f, receipt& x) {
  return f(x.batch, x.declined);
}

struct result {
  dispatch_id id = 0;
  result_kind kind = result_kind::succeeded;
  std::string message;
  std::string output;
  bool operator==(const result&) const = default;
};
auto inspect(auto& f, result& x) {
  return f(x.id, x.kind, x.message, x.output);
}

/// Gets `results_taken`. Safe to send again, to any node.
struct results {
  std::uint64_t ticket = 0;
  std::vector<result> items;
  bool operator==(const results&) const = default;
};
auto inspect(auto& f, results& x) {
  return f(x.ticket, x.items);
}

// -- The whole

/// `hello` stays first, so that members of any two versions can tell each other so.
using message = std::variant<hello, heartbeat, question, answer, store_changes, other_nodes, enrolment, stage,
                             release, results_taken, presence, receipt, results>;

using session_id = std::uint64_t;

struct envelope {
  session_id session = 0;
  std::uint64_t number = 0;  ///< Counts a session's messages in each direction, so that a gap is noticed.
  message body;
};

}  // namespace tickring::wire
