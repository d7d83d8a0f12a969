#include "actors/remoting/executor_channel.hpp"

#include <algorithm>
#include <unordered_set>

#include "actors/executors/staging_area.hpp"
#include "messages/document/job_json.hpp"

namespace tickring::remoting {
namespace {

constexpr duration first_dial_expected_within{2000};
constexpr duration redial_expected_within{1000};
constexpr duration receipt_may_take{5000};

/// The executor starts on one batch while it reads the next.
constexpr std::size_t most_fires_in_batch = 1000;

bool any_trigger(const trigger& /*each*/) {
  return true;
}

}  // namespace

executor_channel::executor_channel(switchboard& connections, const time_source& clock)
    : switchboard_(connections),
      clock_(clock),
      questions_(connections),
      expected_until_(clock.now().steady + first_dial_expected_within) {}

bool executor_channel::attach(session_id session, std::uint64_t process) {
  if (!connections_.empty() && process != process_) {
    return false;
  }
  process_ = process;
  connections_.push_back({session});
  send_what_waits();
  return true;
}

void executor_channel::detach(session_id session) {
  std::erase_if(connections_, [session](const connection& each) { return each.session == session; });
  expected_until_ = clock_.now().steady + redial_expected_within;
  questions_.give_up(session);
  for (auto& [number, each] : batches_) {
    if (each.staged_in != session) {
      continue;
    }
    each.staged_in = 0;
    if (each.at == batch_step::released) {
      give_up_on_receipt(each);
    }
  }
  send_what_waits();
}

void executor_channel::hear(const wire::receipt& receipt) {
  const auto released = batches_.extract(receipt.batch);
  if (!released) {
    return;
  }
  std::unordered_map<dispatch_id, const wire::declined_fire*> declined;
  for (const auto& each : receipt.declined) {
    declined.emplace(each.id, &each);
  }
  auto reports = reports_on(released.mapped(), delivery_status::accepted);
  for (auto& report : reports) {
    if (const auto found = declined.find(report.id); found != declined.end()) {
      report.status = found->second->status;
      report.message = found->second->message;
    }
  }
  (*released.mapped().from)(std::move(reports));
}

void executor_channel::hear(wire::answer answer) {
  questions_.hear(std::move(answer));
}

void executor_channel::tick() {
  const auto now = clock_.now().steady;
  questions_.expire(now);
  for (auto& [number, each] : batches_) {
    if (each.at == batch_step::released && now - each.released_at.steady > receipt_may_take) {
      give_up_on_receipt(each);
    }
  }
  send_what_waits();
}

void executor_channel::stage(sender from, const group_ptr& group, std::vector<trigger> triggers) {
  std::size_t waiting = 0;
  for (const auto& [number, each] : batches_) {
    waiting += each.triggers.size();
  }
  staging_area<trigger> by_second;
  batch overflow{from};
  for (auto& next : triggers) {
    const auto start_at = next.start_at;
    if (++waiting > max_waiting_triggers) {
      overflow.triggers.push_back(std::move(next));
    } else {
      by_second.add(start_at, std::move(next));
    }
  }
  drop_if(overflow, any_trigger, delivery_status::unreachable, "too many triggers are waiting for it");

  const auto last_before = last_batch_;
  batch* filling = nullptr;
  by_second.release(due_time::max(), [&](trigger&& next) {
    if (filling == nullptr || filling->second != next.start_at ||
        filling->triggers.size() == most_fires_in_batch) {
      filling = &batches_.emplace(++last_batch_, batch{from, group, next.start_at}).first->second;
    }
    filling->triggers.push_back(std::move(next));
  });
  for (auto number = last_before + 1; number <= last_batch_ && !connections_.empty(); ++number) {
    send_stage(number, batches_.at(number));
  }
}

void executor_channel::release(sender from, due_time second) {
  for (auto& [number, each] : batches_) {
    if (each.from == from && each.at == batch_step::staged && each.second <= second) {
      each.at = batch_step::due;
    }
  }
  send_what_waits();
}

void executor_channel::withdraw(sender from, const std::vector<dispatch_id>& ids) {
  const std::unordered_set<dispatch_id> wanted(ids.begin(), ids.end());
  for (auto& [number, each] : batches_) {
    if (each.from == from && each.at != batch_step::released) {
      drop_if(
          each, [&wanted](const trigger& unsent) { return wanted.contains(unsent.id); },
          delivery_status::withdrawn);
    }
  }
  remove_empty_batches();
}

void executor_channel::ask(const executor_question& question, executor_link::answer_handler on_answer) {
  questions_.add(question, std::move(on_answer), clock_.now().steady);
  send_what_waits();
}

void executor_channel::forget(sender from) {
  for (auto& [number, each] : batches_) {
    if (each.from == from && each.at == batch_step::released) {
      give_up_on_receipt(each);
    } else if (each.from == from) {
      drop_if(each, any_trigger, delivery_status::withdrawn);
    }
  }
  remove_empty_batches();
}

void executor_channel::send_stage(std::uint64_t number, batch& each) {
  auto& [session, revisions_sent] = connections_.back();
  wire::stage staged{number, each.second, each.group->secrets};
  if (!each.triggers.empty() && each.triggers.front().tracing != nullptr) {
    staged.tracing = *each.triggers.front().tracing;
  }
  staged.fires.reserve(each.triggers.size());
  for (const auto& what : each.triggers) {
    const auto& job = *what.job;
    const auto [sent, is_first] = revisions_sent.try_emplace(job.id, job.revision);
    const bool is_news = std::exchange(sent->second, job.revision) != job.revision || is_first;
    staged.fires.push_back({what.id, what.run, job.id, is_news ? encode_job(job.spec) : "", what.due_at,
                            what.attempt, what.shard, what.shards, what.param.has_value(),
                            what.param.value_or(""), what.parents ? *what.parents : ""});
  }
  each.staged_in = session;
  each.dropped.clear();
  switchboard_.send(session, std::move(staged));
}

void executor_channel::send_release(std::uint64_t number, batch& each) {
  if (each.staged_in == 0) {
    send_stage(number, each);
  }
  // The clock is read after the session is chosen. A release that is held up from here on is therefore in a
  // session that the executor can fence off.
  const auto now = clock_.now();
  drop_if(
      each, [&now](const trigger& due) { return now.steady > due.send_by; }, delivery_status::expired,
      "its time to start passed");
  each.at = batch_step::released;
  each.released_at = now;
  switchboard_.send(each.staged_in, wire::release{number, std::move(each.dropped)});
}

void executor_channel::send_what_waits() {
  const bool connected = !connections_.empty();
  const bool hopeless = !connected && clock_.now().steady >= expected_until_;
  for (auto& [number, each] : batches_) {
    if (each.at == batch_step::due && connected) {
      send_release(number, each);
    } else if (each.at == batch_step::due && hopeless) {
      drop_if(each, any_trigger, delivery_status::unreachable, "it is not connected to this node");
    }
  }
  remove_empty_batches();
  if (connected) {
    questions_.send_waiting(connections_.back().session);
  } else if (hopeless) {
    questions_.give_up(0);
  }
}

void executor_channel::drop_if(batch& each, const std::function<bool(const trigger&)>& unwanted,
                               delivery_status status, const std::string& message) {
  std::vector<delivery_report> reports;
  std::erase_if(each.triggers, [&](const trigger& unsent) {
    if (!unwanted(unsent)) {
      return false;
    }
    each.dropped.push_back(unsent.id);
    reports.push_back({.id = unsent.id, .status = status, .message = message});
    return true;
  });
  if (!reports.empty()) {
    (*each.from)(std::move(reports));
  }
}

std::vector<delivery_report> executor_channel::reports_on(const batch& each, delivery_status status,
                                                          const std::string& message) const {
  const auto took = std::chrono::floor<duration>(clock_.now().steady - each.released_at.steady);
  std::vector<delivery_report> reports;
  reports.reserve(each.triggers.size());
  for (const auto& sent : each.triggers) {
    reports.push_back({sent.id, status, each.released_at.wall, took, message});
  }
  return reports;
}

void executor_channel::give_up_on_receipt(batch& each) const {
  (*each.from)(reports_on(each, delivery_status::silent, "it did not answer"));
  each.triggers.clear();
}

void executor_channel::remove_empty_batches() {
  std::erase_if(batches_, [this](const auto& entry) {
    const auto& [number, each] = entry;
    // A release of nothing lets the executor forget the batch too.
    if (each.triggers.empty() && each.at != batch_step::released) {
      switchboard_.send(each.staged_in, wire::release{number, each.dropped});
    }
    return each.triggers.empty();
  });
}

}  // namespace tickring::remoting
