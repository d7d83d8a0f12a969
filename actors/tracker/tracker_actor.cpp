#include <functional>

#include "actors/registry/directory.hpp"
#include "actors/shell.hpp"
#include "actors/store/write_times.hpp"
#include "actors/tracker/member_results.hpp"
#include "actors/tracker/note_watcher.hpp"
#include "actors/tracker/order_sender.hpp"
#include "actors/tracker/route_line.hpp"
#include "actors/tracker/run_ledger.hpp"
#include "actors/tracker/run_log.hpp"
#include "actors/tracker/strain_meter.hpp"
#include "actors/tracker/unmatched_results.hpp"

namespace tickring {
namespace {

/// What nobody waits for, such as an acceptance, waits this long for its result to share the write.
constexpr duration unhurried_commit_after{20};
constexpr duration failed_commit_repeated_after{200};

class tracker_state {
public:
  using interface = tracker_actor;
  static constexpr const char* name = "tracker";

  tracker_state(interface::pointer self, context_ptr context)
      : self_(self),
        context_(std::move(context)),
        ledger_(context_->settings, directory_.executors(), *context_->clock_jumps,
                std::bind_front(&executor_network::traits_of, context_->network)) {}

  interface::behavior_type make_behavior() {
    return {
        [this](msg::change_partitions& change) {
          handle([&] { ledger_.change_partitions(std::move(change.gained), change.to_give_up); });
          return msg::done{};
        },
        [this](msg::fires& planned) {
          handle([&] {
            for (auto& each : planned.items) {
              ledger_.track_planned(std::move(each));
            }
            ledger_.note_missed(planned.missed_jobs);
          });
          return msg::open_count{ledger_.size()};
        },
        [this](news& changes) -> caf::result<msg::done> {
          auto reply = next_.others.emplace_back(self_->make_response_promise<promise<msg::done>>());
          handle([&] { hear(std::move(changes)); });
          return reply;
        },
        [this](const msg::roster_changed& changed) {
          directory_.apply(changed);
          handle([this] { ledger_.roster_changed(); });
        },
        [this](burst coming) { burst_ = coming; },
        [this](const msg::starts_due& due) { handle([&] { ledger_.starts_due(due.timers); }); },
        [this](const msg::tick& tick) {
          yield_to_burst();
          delayed_failed_ = false;
          handle([&] { ledger_.tick(tick.reviews, tick.stepped_back); });
          context_->board->update([this](node_status& status) { status.open_runs = ledger_.size(); });
          context_->board->measure([this](node_meters& meters) { ledger_.report(meters); });
          if (const auto strained = strain_.take_second()) {
            self_->send(context_->schedule, *strained);
          }
          report_to_upkeep();
        },
        [this](const msg::ask_marks& request) -> caf::result<msg::cleared> {
          auto reply = self_->make_response_promise<promise<msg::cleared>>();
          handle([&] {
            const auto marks = ledger_.ask_marks(request.decisions);
            next_.marks.emplace_back(reply, marks);
            routes_.note_decided(request.decisions.size(), marks);
          });
          return reply;
        },
        [this](msg::deliveries& batch) { hear_of_deliveries(std::move(batch.reports)); },
        [this](msg::results& batch) -> caf::result<msg::results_taken> {
          auto reply = self_->make_response_promise<promise<msg::results_taken>>();
          if (batch.member.empty()) {
            take_and_answer(std::move(batch), reply);
          } else {
            take_from_member(std::move(batch), reply);
          }
          return reply;
        },
        [this](const msg::findings& batch) {
          handle([&] {
            take_held_acceptances();
            ledger_.found(batch.items);
          });
        },
        [this](const msg::killed& killed) { handle([&] { ledger_.killed(killed.report); }); },
        [this](msg::await_notes& request) { return notes_.await(std::move(request)); },
        [this](msg::look_at_notes) { notes_.on_timer(); },
        [this](msg::drain_ring) {
          draining_ = true;
          return reply_once_not(&run_ledger::has_fires_to_come);
        },
        [this](msg::hold_builtin_runs) {
          ledger_.hold_builtin_runs();
          return msg::builtin_runs{ledger_.has_builtin_runs()};
        },
        [this](msg::stop_sending) {
          handle([&] { ledger_.stop_sending(); });
          return reply_once_not(&run_ledger::is_sending);
        },
        [this](msg::await_builtin_runs) { return reply_once_not(&run_ledger::has_builtin_runs); },
        [this](msg::flush) -> caf::result<msg::done> {
          auto reply = next_.others.emplace_back(self_->make_response_promise<promise<msg::done>>());
          handle([] {});
          report_to_upkeep();
          return reply;
        },
        [this](msg::burst_over) {
          handle([this] {
            yielding_ = false;
            take_held_acceptances();
          });
        },
        [this](msg::wake) {
          wake_set_ = false;
          handle([this] {
            if (std::exchange(commit_failed_, false)) {
              send_commit();
            } else if (ledger_.has_changes() || !next_.empty()) {
              commit_overdue_ = true;
            }
            ledger_.start_late_runs();
            ledger_.hand_over_what_is_quiet();
            check_awaited();
          });
        },
    };
  }

private:
  /// Those who are answered when a commit is done.
  struct commit_waiters {
    std::vector<std::pair<promise<msg::cleared>, std::size_t>> marks;  ///< With how many are theirs.
    std::vector<std::pair<promise<msg::results_taken>, bool>> results;
    std::vector<promise<msg::done>> others;

    bool empty() const {
      return marks.empty() && results.empty() && others.empty();
    }
  };
  using ledger_test = bool (run_ledger::*)() const;

  /// Lets one event into the ledger, and does what follows from it.
  void handle(const std::function<void()>& event) {
    ledger_.set_time(context_->clock->now());
    event();
    carry_out(ledger_.take_orders());
    const bool wanted = commit_overdue_ || !next_.empty();
    if (!committing_ && (ledger_.has_urgent_changes() || (wanted && !yielding_)) && has_gathered()) {
      start_commit();
    }
    ask_for_delayed();
    if (!awaited_.empty() || ledger_.has_late_starts() || ledger_.partitions().is_handing_over() ||
        (!committing_ && (gathering_until_ || ledger_.has_changes()))) {
      wake_after(unhurried_commit_after);
    }
  }

  /// One request at a time, and none while a burst goes out.
  void ask_for_delayed() {
    const bool may_ask = !asking_for_delayed_ && !delayed_failed_ && !draining_ && !yielding_;
    auto wanted = may_ask ? ledger_.delayed_to_ask_for() : std::nullopt;
    if (!wanted) {
      return;
    }
    asking_for_delayed_ = true;
    self_->request(context_->store, caf::infinite, std::move(*wanted))
        .then(
            [this](delayed_taken& taken) {
              asking_for_delayed_ = false;
              handle([&] { ledger_.take_delayed(std::move(taken)); });
            },
            [this](const caf::error&) {
              asking_for_delayed_ = false;
              delayed_failed_ = true;
            });
  }

  /// Acceptances and results can wait a moment, and would take a core from the triggers that are going out.
  void yield_to_burst() {
    const auto rest = burst_.rest_at(context_->clock->now().wall);
    if (rest.count() > 0 && !std::exchange(yielding_, true)) {
      self_->delayed_send(self_, rest, msg::burst_over{});
    }
  }

  void hear_of_deliveries(std::vector<delivery_report> reports) {
    const auto accepted = std::ranges::count_if(reports, was_taken, &delivery_report::status);
    if (yielding_ && accepted == std::ssize(reports)) {
      acceptances_held_.push_back(std::move(reports));
    } else {
      handle([&] {
        take_held_acceptances();
        ledger_.delivered(reports);
      });
    }
  }

  /// Before any other news of a dispatch, since what a doubt concludes depends on their order.
  void take_held_acceptances() {
    for (const auto& reports : std::exchange(acceptances_held_, {})) {
      ledger_.delivered(reports);
    }
  }

  void report_to_upkeep() {
    auto runs = ledger_.take_traced();
    if (!runs.empty() && context_->upkeep) {
      self_->send(context_->upkeep, msg::traced{std::move(runs)});
    }
    auto logs = ledger_.take_failed_logs();
    if (!logs.empty() && context_->upkeep) {
      self_->send(context_->upkeep, msg::failed_logs{std::move(logs)});
    }
  }

  void wake_after(duration wait) {
    if (!std::exchange(wake_set_, true)) {
      self_->delayed_send(self_, wait, msg::wake{});
    }
  }

  void track(std::vector<fire> fires) {
    for (auto& each : fires) {
      ledger_.track(std::move(each));
    }
  }

  void hear(news changes) {
    auto passed_on = std::exchange(changes.results, {});
    ledger_.hear(std::move(changes));
    std::vector<std::int64_t> notes;
    msg::results batch;
    for (auto& [note, results] : passed_on) {
      notes.push_back(note);
      std::ranges::move(results, std::back_inserter(batch.items));
    }
    if (notes.empty()) {
      return;
    }
    take_results(std::move(batch), true, [this, notes](const caf::expected<bool>& taken) {
      if (!taken) {
        // The notes are given to a tracker once, so it takes a new one to read them again.
        return self_->quit(taken.error());
      }
      for (const auto note : notes) {
        ledger_.note_done(note);
      }
    });
  }

  void take_and_answer(msg::results batch, const promise<msg::results_taken>& reply) {
    handle([&] {
      take_results(std::move(batch), true, [this, reply = reply](caf::expected<bool> all_allowed) mutable {
        if (all_allowed) {
          next_.results.emplace_back(reply, *all_allowed);
        } else {
          reply.deliver(all_allowed.error());
        }
      });
    });
  }

  /// The store is asked only about the runs that are not open here.
  void take_from_member(msg::results batch, promise<msg::results_taken> reply) {
    const auto sorted = std::make_shared<member_results>(batch.member, std::move(batch.items));
    auto unplaced =
        sorted->place(directory_.executors(), std::bind_front(&run_ledger::destination_of, &ledger_));
    if (unplaced.empty()) {
      return take_and_answer({.items = sorted->take_own()}, reply);
    }
    self_->request(context_->reader, caf::infinite, msg::find_destinations{std::move(unplaced)})
        .then(
            [this, sorted, reply](const msg::destinations& stored) {
              sorted->place(directory_.executors(), stored.found);
              take_and_answer({.items = sorted->take_own()}, reply);
            },
            [reply](const caf::error& error) mutable { reply.deliver(error); });
  }

  /// `on_taken` is called inside `handle`, with whether the token covered them all. The commit is still to
  /// come.
  void take_results(msg::results batch, bool allowed_so_far,
                    const std::function<void(caf::expected<bool>)>& on_taken) {
    take_held_acceptances();
    auto outcome = ledger_.take_results(std::move(batch.items), batch.token);
    const bool allowed = allowed_so_far && outcome.all_allowed;
    if (outcome.unmatched.empty()) {
      return on_taken(allowed);
    }
    batch.items = std::move(outcome.unmatched);
    self_
        ->request(context_->store, caf::infinite,
                  unmatched_of(batch.items, batch.token, directory_.executors(), ledger_.partitions().all()))
        .then(
            [this, allowed, on_taken, batch](results_sorted& placed) mutable {
              if (placed.left_notes) {
                announce_notes();
              }
              handle([&] {
                keep_only_results_of(placed.to_reopen, batch.items);
                track(std::move(placed.to_reopen));
                take_results(std::move(batch), allowed && placed.all_allowed, on_taken);
              });
            },
            [on_taken](const caf::error& error) { on_taken(error); });
  }

  void announce_notes() {
    self_->send(context_->schedule, msg::poke{});
    context_->tell_peers(store_change::notes);
  }

  // -- Group commit: one at a time, and whatever happens meanwhile shares the next.

  /// Where each commit is slow, one waits a moment for what is about to follow: the marks of the runs that a
  /// result has let through, and the results of what the last commit has sent.
  bool has_gathered() {
    const auto now = context_->clock->now().steady;
    if (commits_are_slow_ && !gathering_until_) {
      gathering_until_ = now + unhurried_commit_after / 2;
    }
    return !commits_are_slow_ || now >= gathering_until_;
  }

  void start_commit() {
    gathering_until_.reset();
    commit_overdue_ = false;
    current_ = std::exchange(next_, {});
    if (!ledger_.has_changes()) {
      return answer_waiters({});
    }
    const bool results_flow = current_.others.empty() &&
                              (!current_.results.empty() ||
                               context_->clock->now().steady < results_answered_at_ + unhurried_commit_after);
    committing_ = std::make_shared<const group_commit>(ledger_.take_changes(results_flow));
    send_commit();
  }

  void send_commit() {
    commit_sent_at_ = context_->clock->now().steady;
    self_->request(context_->store, caf::infinite, msg::commit{committing_})
        .then([this](const commit_receipt& receipt) { handle([&] { committed(receipt); }); },
              [this](const caf::error& error) {
                // The results stay in the ledger, but their senders should keep them too.
                for (auto* waiters : {&current_, &next_}) {
                  for (auto& [reply, all_allowed] : std::exchange(waiters->results, {})) {
                    reply.deliver(error);
                  }
                }
                ledger_.note_outage(reason_code::store_down, context_->clock->now().wall);
                commit_failed_ = true;
                wake_after(failed_commit_repeated_after);
              });
  }

  void committed(const commit_receipt& receipt) {
    const auto took = context_->clock->now().steady - commit_sent_at_;
    strain_.note_commit(took);
    if (took > outage_log::shortest_stall) {
      ledger_.note_outage(reason_code::server_stalled, context_->clock->now().wall,
                          std::chrono::floor<duration>(took));
    }
    commits_are_slow_ =
        took > slow_write && committing_->runs.size() + committing_->marks.size() < small_write;
    answer_waiters(receipt);
    if (receipt.left_notes) {
      announce_notes();
    }
    if (!committing_->released.empty()) {
      context_->tell_peers(store_change::leases);
    }
    if (!committing_->notes_done.empty()) {
      notes_.look();
    }
    ledger_.committed(*std::exchange(committing_, nullptr));
  }

  void answer_waiters(const commit_receipt& receipt) {
    std::span marks(receipt.marks);
    auto waiters = std::exchange(current_, {});
    for (auto& [reply, count] : waiters.marks) {
      msg::cleared cleared{ledger_.clear(marks.first(count), receipt.lease_until)};
      routes_.note_marked(count);
      strain_.note_marked(cleared.batches, context_->clock->now().wall);
      reply.deliver(std::move(cleared));
      marks = marks.subspan(count);
    }
    for (auto& [reply, all_allowed] : waiters.results) {
      reply.deliver(msg::results_taken{all_allowed});
      results_answered_at_ = context_->clock->now().steady;
    }
    for (auto& reply : waiters.others) {
      reply.deliver(msg::done{});
    }
  }

  // -- Stopping. The tests walk all open runs, so they are made on a timer and not at each event.

  caf::result<msg::done> reply_once_not(ledger_test test) {
    auto reply = self_->make_response_promise<promise<msg::done>>();
    awaited_.emplace_back(test, reply);
    handle([this] { check_awaited(); });
    return reply;
  }

  void check_awaited() {
    std::erase_if(awaited_, [this](auto& awaited) {
      const bool over = !(ledger_.*awaited.first)();
      if (over) {
        awaited.second.deliver(msg::done{});
      }
      return over;
    });
  }

  // -- The ledger's orders

  void carry_out(ledger_orders orders) {
    routes_.note_routed(orders.slow_routes.size());
    routes_.add(std::move(orders.fast_routes));
    orders.fast_routes = routes_.take();
    if (!orders.requirements.empty()) {
      check_requirements(std::exchange(orders.requirements, {}));
    }
    log_ended_runs(orders.ended, context_->settings.tracing);
    sender_.send(std::move(orders));
  }

  void check_requirements(std::vector<requirement_question> questions) {
    std::vector<run_id> runs(questions.size());
    std::ranges::transform(questions, runs.begin(), &requirement_question::run);
    self_->request(context_->history_reader, caf::infinite, msg::check_requirements{std::move(questions)})
        .then(
            [this](const msg::requirements_checked& checked) {
              handle([&] { ledger_.requirements_checked(checked.answers); });
            },
            [this, runs](const caf::error&) { handle([&] { ledger_.requirements_unknown(runs); }); });
  }

  interface::pointer self_;
  context_ptr context_;
  directory directory_;
  run_ledger ledger_;
  order_sender sender_{self_, *context_, directory_};
  note_watcher notes_{self_, *context_};
  std::shared_ptr<const group_commit> committing_;
  steady_time commit_sent_at_{};
  bool commits_are_slow_ = false;
  std::optional<steady_time> gathering_until_;
  route_line routes_;
  strain_meter strain_;
  commit_waiters current_;
  commit_waiters next_;
  std::vector<std::vector<delivery_report>> acceptances_held_;
  steady_time results_answered_at_{};
  std::vector<std::pair<ledger_test, promise<msg::done>>> awaited_;
  burst burst_;
  bool commit_overdue_ = false;
  bool yielding_ = false;
  bool commit_failed_ = false;
  bool asking_for_delayed_ = false;
  bool delayed_failed_ = false;  ///< The next tick tries again.
  bool draining_ = false;
  bool wake_set_ = false;
};

}  // namespace

tracker_actor spawn_tracker(caf::actor_system& system, const context_ptr& context) {
  return system.spawn<shell<tracker_state>>(context);
}

}  // namespace tickring
