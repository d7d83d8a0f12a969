#pragma once

#include <atomic>

#include "actors/remoting/node_remoting.hpp"
#include "actors/remoting/remote_executor.hpp"
#include "tests/harness/virtual_network.hpp"
#include "tests/unit/transport/network_fixture.hpp"

namespace tickring::testing {

/// A node's remoting, with a record of what it was asked in place of the scheduler.
struct recording_node {
  recording_node(virtual_network& network, const std::string& name)
      : remoting(network.plug_in(name), name, network) {
    remoting.serve(remoting::node_calls{
        [this](store_change about) { changes.push_back(about); },
        [this](const std::vector<run_result>& batch, const std::function<void(bool)>& on_done) {
          results.add(store_works ? batch : std::vector<run_result>());
          on_done(store_works);
        },
        [this](registration heartbeat, const std::function<void(std::string)>& on_done) {
          registrations.push_back(std::move(heartbeat));
          on_done({});
        },
        [name](const executor_question& question, const executor_link::answer_handler& on_answer) {
          on_answer({answer_kind::yes, "a line from " + name, question.from_line + 1});
        }});
    link = remoting.connect(std::make_shared<group_access>(group_access{1, {"app"}}), "tickring://worker", {},
                            [this](const std::vector<delivery_report>& batch) { reports.add(batch); });
  }

  bool store_works = true;
  std::vector<store_change> changes;
  std::vector<registration> registrations;
  inbox<run_result> results;
  inbox<delivery_report> reports;
  remoting::node_remoting remoting;
  std::unique_ptr<executor_link> link;
};

/// The nodes `a` and `b`, and an executor `worker` that is told only of `a`.
struct cluster_fixture : network_fixture {
  cluster_fixture() {
    a.remoting.set_peers({{.name = "b", .address = "b"}});
    b.remoting.set_peers({{.name = "a", .address = "a"}});
    start_worker();
  }

  void start_worker() {
    worker.reset();
    runner.reset();
    builtin::repertoire skills;
    skills.handlers["work"] = [this](builtin::active_run& run) {
      ++calls;
      return builtin::verdict{result_kind::succeeded, run.what().job->spec.param};
    };
    runner.emplace(network_options{folder / "worker"}, skills);
    worker.emplace(wires.plug_in("worker"), remoting::executor_identity{"app", "worker", {"a"}}, *runner,
                   wires);
    wires.advance(500ms);
  }

  /// It is due after the executor's first start, which therefore knows whether it ran.
  trigger fire(dispatch_id id, job_spec spec = {.action = handler_action{"work"}}) const {
    auto made = trigger_of(id, std::move(spec));
    made.start_at = second;
    return made;
  }

  void send_from(const recording_node& node, const trigger& what) {
    node.link->stage({what});
    node.link->release(second);
    wires.run();
  }

  executor_answer recall_from(const recording_node& node, dispatch_id id) {
    const auto heard = std::make_shared<std::optional<executor_answer>>();
    node.link->ask({question_kind::recall, 7, id, second},
                   [heard](executor_answer given) { *heard = std::move(given); });
    wires.run();
    REQUIRE(heard->has_value());
    return **heard;
  }

  /// Handlers run on real threads, so this takes real time.
  run_result result_at(const recording_node& node, dispatch_id id) {
    REQUIRE(eventually([&] {
      wires.run();
      return node.results.count(id) > 0;
    }));
    return node.results[id];
  }

  due_time second = second_of(system_time().now().wall) + 1h;
  std::atomic<int> calls = 0;
  virtual_network wires;
  recording_node a{wires, "a"};
  recording_node b{wires, "b"};
  std::optional<builtin::builtin_executor> runner;
  std::optional<remoting::remote_executor> worker;
};

}  // namespace tickring::testing
