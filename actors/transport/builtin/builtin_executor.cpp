#include "actors/transport/builtin/builtin_executor.hpp"

#include <algorithm>

#include "actors/transport/builtin/http_job.hpp"
#include "actors/transport/builtin/process_job.hpp"
#include "actors/transport/quiet_thread.hpp"
#include "actors/transport/staging_area.hpp"
#include "messages/secrets.hpp"

namespace tickring::builtin {
namespace {

constexpr std::size_t committed_ids_kept = 100'000;
constexpr std::chrono::seconds housekeeping_interval{1};
constexpr std::chrono::hours sweep_interval{1};

executor_answer yes_if(bool condition) {
  return {.kind = condition ? answer_kind::yes : answer_kind::no};
}

}  // namespace

builtin_executor::builtin_executor(const network_options& options)
    : options_(options), spool_(options.spool_dir), outbox_([this](dispatch_id id) { on_committed(id); }) {
  for (auto& result : spool_.leftover_results()) {
    uncommitted_.emplace(result.id, nullptr);
    outbox_.add(std::move(result));
  }
  housekeeper_ = quiet_thread("builtin-upkeep", [this] { keep_house(); });
}

builtin_executor::~builtin_executor() {
  shut_down();
}

void builtin_executor::set_result_sink(result_sink sink) {
  outbox_.set_sink(std::move(sink));
}

std::optional<delivery_report> builtin_executor::reason_not_to_run(const trigger& what,
                                                                   const text_map& secrets) const {
  const auto& spec = what.job->spec;
  const auto because = [](delivery_status status, std::string message) {
    return delivery_report{.status = status, .message = std::move(message)};
  };
  if (uncommitted_.contains(what.id) || committed_.contains(what.id)) {
    return because(delivery_status::accepted, {});
  }
  if (stopping_ || unstarted_.size() >= max_waiting_triggers) {
    return because(delivery_status::unreachable, "the built-in executor is stopping, or its queue is full");
  }
  if (spec.delivery == delivery_policy::at_most_once && spool_.has(what.id)) {
    return because(delivery_status::refused, "it had already started before the server was restarted");
  }
  if (std::holds_alternative<handler_action>(spec.action)) {
    return because(delivery_status::refused, "the built-in executor has no handlers: give the job a group");
  }
  if (spec.overlap == overlap_policy::executor_skip && open_by_job_.contains(what.job->id)) {
    return because(delivery_status::discarded, "an earlier run of the job has not ended");
  }
  for (const auto& name : secrets_used_by(spec)) {
    if (!secrets.contains(name)) {
      return because(delivery_status::refused,
                     "the secret '" + name + "' is not granted to the built-in group, or has no value");
    }
  }
  return std::nullopt;
}

delivery_report builtin_executor::submit(trigger what, const group_ptr& group) {
  const std::lock_guard lock(mutex_);
  const auto declined = reason_not_to_run(what, group->secrets);
  auto report = declined.value_or(delivery_report{.status = delivery_status::accepted});
  report.id = what.id;
  report.sent_at = system_time().now().wall;
  if (declined) {
    return report;
  }
  const auto run = std::make_shared<active_run>(std::move(what), group);
  const auto& job = *run->what().job;
  if (job.spec.overlap == overlap_policy::executor_replace) {
    for (const auto& earlier : std::deque(open_by_job_[job.id])) {
      stop(earlier, {.reason = "replaced by a later run"});
    }
  }
  auto& siblings = open_by_job_[job.id];
  siblings.push_back(run);
  uncommitted_.emplace(report.id, run);
  unstarted_.insert(report.id);
  if (job.spec.overlap == overlap_policy::executor_queue && siblings.size() > 1) {
    held_.insert(report.id);
  } else {
    make_ready(run);
  }
  return report;
}

void builtin_executor::make_ready(const run_ptr& run) {
  ready_.push_back(run);
  work_changed_.notify_one();
  if (stopping_ || ready_.size() <= idle_workers_ || workers_.size() >= options_.max_builtin_runs) {
    return;
  }
  try {
    workers_.push_back(quiet_thread("builtin-worker", [this] { work(); }));
    ++idle_workers_;
  } catch (const std::system_error& error) {
    if (workers_.empty()) {
      stop(run, {.reason = std::string("cannot start a thread: ") + error.what()});
    }
  }
}

void builtin_executor::stop(const run_ptr& run, const stop_request& request) {
  run->stop(request);
  if (unstarted_.erase(run->what().id) > 0) {
    held_.erase(run->what().id);
    retire(run);
    outbox_.add(run->finish({result_kind::failed, request.reason}));
  }
}

void builtin_executor::retire(const run_ptr& run) {
  const auto entry = open_by_job_.find(run->what().job->id);
  auto& siblings = entry->second;
  siblings.erase(std::ranges::find(siblings, run));
  if (siblings.empty()) {
    open_by_job_.erase(entry);
  } else if (const auto next = siblings.front(); held_.erase(next->what().id) > 0) {
    make_ready(next);
  }
}

void builtin_executor::work() {
  std::unique_lock lock(mutex_);
  while (true) {
    work_changed_.wait(lock, [this] { return stopping_ || !ready_.empty(); });
    if (stopping_) {
      return;
    }
    const auto run = std::move(ready_.front());
    ready_.pop_front();
    if (unstarted_.erase(run->what().id) == 0) {
      continue;  // It was stopped while it waited.
    }
    --idle_workers_;
    lock.unlock();
    auto result = run->finish(execute(*run));
    lock.lock();
    ++idle_workers_;
    retire(run);
    outbox_.add(std::move(result));
  }
}

verdict builtin_executor::execute(active_run& run) {
  try {
    run.begin(spool_);
    if (const auto request = run.stop_requested()) {
      return {result_kind::failed, request->reason};
    }
    if (std::holds_alternative<http_action>(run.what().job->spec.action)) {
      return run_http_job(run, options_.ca_file);
    }
    return run_process_job(run, spool_, *groups_);
  } catch (const std::exception& error) {
    return {result_kind::failed, error.what()};
  }
}

void builtin_executor::on_committed(dispatch_id id) {
  spool_.remove(id);
  const std::lock_guard lock(mutex_);
  uncommitted_.erase(id);
  committed_.insert(id);
  committed_order_.push_back(id);
  if (committed_order_.size() > committed_ids_kept) {
    committed_.erase(committed_order_.front());
    committed_order_.pop_front();
  }
}

executor_answer builtin_executor::answer(const executor_question& question) {
  if (question.kind == question_kind::log) {
    return read_log(question);
  }
  const std::lock_guard lock(mutex_);
  switch (question.kind) {
    case question_kind::idle:
      return yes_if(!open_by_job_.contains(question.job));
    case question_kind::recall:
      return {.kind = answer_kind::yes, .memory = recall(question)};
    case question_kind::kill:
      if (const auto found = uncommitted_.find(question.dispatch);
          found != uncommitted_.end() && found->second) {
        stop(found->second, {.reason = "ended on request"});
      }
      return yes_if(true);
    default:
      return yes_if(!stopping_);
  }
}

dispatch_memory builtin_executor::recall(const executor_question& question) const {
  if (uncommitted_.contains(question.dispatch) || committed_.contains(question.dispatch)) {
    return dispatch_memory::active;
  }
  const bool may_have_started = spool_.has(question.dispatch) || !spool_.covers(question.start_at);
  return may_have_started ? dispatch_memory::lost : dispatch_memory::never_started;
}

executor_answer builtin_executor::read_log(const executor_question& question) {
  std::unique_lock lock(mutex_);
  const auto found = uncommitted_.find(question.dispatch);
  const auto run = found == uncommitted_.end() ? nullptr : found->second;
  lock.unlock();
  if (run) {
    return run->read_log(question.from_line);
  }
  if (!spool_.has(question.dispatch)) {
    return {.kind = answer_kind::no, .next_line = question.from_line};
  }
  output_log partial;
  partial.append(spool_.output_of(question.dispatch));
  partial.finish();
  return partial.read(question.from_line);
}

void builtin_executor::end_all(const std::string& reason) {
  const std::lock_guard lock(mutex_);
  for (const auto& [job, runs] : std::unordered_map(open_by_job_)) {
    for (const auto& run : runs) {
      stop(run, {.reason = reason});
    }
  }
}

void builtin_executor::shut_down() {
  {
    const std::lock_guard lock(mutex_);
    if (std::exchange(stopping_, true)) {
      return;
    }
    for (const auto& [id, run] : uncommitted_) {
      if (run) {
        run->stop({.reason = "ended because the server stopped", .at_once = true});
      }
    }
  }
  work_changed_.notify_all();
  stopping_changed_.notify_all();
  outbox_.stop();
  housekeeper_.join();
  for (auto& worker : workers_) {
    worker.join();
  }
  groups_.reset();
}

void builtin_executor::keep_house() {
  auto next_sweep = std::chrono::steady_clock::now();
  std::unique_lock lock(mutex_);
  while (!stopping_) {
    lock.unlock();
    groups_->forget_empty();
    if (std::chrono::steady_clock::now() >= next_sweep) {
      spool_.sweep();
      next_sweep += sweep_interval;
    }
    lock.lock();
    stopping_changed_.wait_for(lock, housekeeping_interval, [this] { return stopping_; });
  }
}

}  // namespace tickring::builtin
