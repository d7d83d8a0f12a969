#include "tests/harness/scripted_link.hpp"

#include <algorithm>

#include "actors/executors/staging_area.hpp"

namespace tickring::harness {
namespace {

constexpr duration trigger_patience{3000};
constexpr duration question_patience{2500};
/// From the check of `send_by` to the write. A node that freezes in between writes when it thaws.
constexpr time_span write_takes{50};

/// The requests under way, which may outlive the link.
class wire : public std::enable_shared_from_this<wire> {
public:
  wire(link_host& host, executor_finder find, delivery_handler on_delivery)
      : host_(host), time_(host.time), find_(std::move(find)), on_delivery_(std::move(on_delivery)) {}

  void close() {
    on_delivery_ = nullptr;
    questions_.clear();
  }

  void report(delivery_report what) const {
    if (is_open()) {
      on_delivery_({std::move(what)});
    }
  }

  void send(trigger due) {
    if (time_.now().steady > due.send_by) {
      return report({due.id, delivery_status::expired});
    }
    execution outgoing{{std::move(due)}, {}, host_.node, time_.now()};
    time_.after(write_takes, [self = shared_from_this(), outgoing] { self->write(outgoing); });
  }

  void ask(const executor_question& question, executor_link::answer_handler on_answer) {
    if (!is_open()) {
      return;
    }
    const auto ticket = ++last_ticket_;
    questions_.emplace(ticket, std::move(on_answer));
    const auto self = shared_from_this();
    auto* executor = find_();
    if (executor == nullptr || !executor->is_up()) {
      return answer_after(write_takes, ticket, {answer_kind::refused, "connection refused"});
    }
    const auto latency = executor->script.latency;
    answer_after(question_patience, ticket, {answer_kind::silent, "no reply"});
    time_.after(write_takes + latency, [=] {
      executor->receive(
          [=] { self->answer_after(latency, ticket, executor->answer(question)); },
          [=] { self->answer_after(latency, ticket, {answer_kind::silent, "connection closed"}); });
    });
  }

private:
  bool is_open() const {
    return on_delivery_ && !host_.dead;
  }

  void write(execution outgoing) {
    if (!is_open()) {
      return;
    }
    const auto self = shared_from_this();
    if (host_.frozen) {
      outgoing.sender_froze = true;
      host_.on_thaw.emplace_back([self, outgoing] { self->write(outgoing); });
      return;
    }
    auto* executor = find_();
    if (executor == nullptr || !executor->is_up()) {
      return report(
          {.id = outgoing.id, .status = delivery_status::unreachable, .message = "connection refused"});
    }
    const auto ticket = ++last_ticket_;
    triggers_.emplace(ticket, std::pair(outgoing.id, time_.now()));
    report_after(trigger_patience, ticket, delivery_status::silent);
    const auto& script = executor->script;
    const auto fate = script.network ? script.network(outgoing) : trigger_fate::delivered;
    outgoing.fate = fate;
    if (fate == trigger_fate::request_cut_off) {
      report_after(script.latency, ticket, delivery_status::cut_off);
    } else if (fate != trigger_fate::request_lost) {
      const auto latency = script.latency;
      time_.after(fate == trigger_fate::held_up ? held_up_for : latency, [=] {
        executor->receive([=] { self->serve(*executor, outgoing, ticket); },
                          [=] { self->report_after(latency, ticket, delivery_status::cut_off); });
      });
    }
  }

  void serve(scripted_executor& executor, execution arrival, std::uint64_t ticket) {
    const auto fate = arrival.fate;
    arrival.outlived_sender = !is_open();
    const auto status = executor.take_trigger(arrival);
    if (fate == trigger_fate::repeated) {
      executor.take_trigger(arrival);
    }
    if (fate != trigger_fate::reply_lost) {
      report_after(executor.script.latency, ticket,
                   fate == trigger_fate::reply_cut_off ? delivery_status::cut_off : status);
    }
  }

  /// The first report for a ticket counts, and likewise the first answer.
  void report_after(time_span wait, std::uint64_t ticket, delivery_status status) {
    time_.after(wait, [self = shared_from_this(), ticket, status] {
      if (const auto open = self->triggers_.extract(ticket)) {
        const auto& [id, written] = open.mapped();
        const auto took = std::chrono::floor<duration>(self->time_.now().steady - written.steady);
        self->report(
            {id, status, written.wall, took, status == delivery_status::refused ? "no handler" : ""});
      }
    });
  }

  void answer_after(time_span wait, std::uint64_t ticket, executor_answer answer) {
    time_.after(wait, [self = shared_from_this(), ticket, answer = std::move(answer)] {
      if (const auto open = self->questions_.extract(ticket)) {
        open.mapped()(answer);
      }
    });
  }

  link_host& host_;
  timeline& time_;
  executor_finder find_;
  delivery_handler on_delivery_;
  std::uint64_t last_ticket_ = 0;
  std::map<std::uint64_t, std::pair<dispatch_id, moment>> triggers_;
  std::map<std::uint64_t, executor_link::answer_handler> questions_;
};

class scripted_link final : public executor_link {
public:
  explicit scripted_link(std::shared_ptr<wire> to) : wire_(std::move(to)) {}

  ~scripted_link() override {
    wire_->close();
  }

  void configure(group_ptr /*group*/, trigger_path /*path*/) override {}

  void stage(std::vector<trigger> triggers) override {
    for (auto& each : triggers) {
      const auto start_at = each.start_at;
      staged_.add(start_at, std::move(each));
    }
  }

  void release(due_time second) override {
    staged_.release(second, [this](trigger&& due) { wire_->send(std::move(due)); });
  }

  void withdraw(std::vector<dispatch_id> ids) override {
    staged_.remove_if([&](const trigger& unsent) {
      const bool wanted = std::ranges::count(ids, unsent.id) > 0;
      if (wanted) {
        wire_->report({unsent.id, delivery_status::withdrawn});
      }
      return wanted;
    });
  }

  void ask(executor_question question, answer_handler on_answer) override {
    wire_->ask(question, std::move(on_answer));
  }

private:
  std::shared_ptr<wire> wire_;
  staging_area<trigger> staged_;
};

}  // namespace

std::unique_ptr<executor_link> make_scripted_link(link_host& host, executor_finder find,
                                                  delivery_handler on_delivery) {
  return std::make_unique<scripted_link>(
      std::make_shared<wire>(host, std::move(find), std::move(on_delivery)));
}

}  // namespace tickring::harness
