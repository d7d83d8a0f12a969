#include "actors/remoting/node_remoting.hpp"

namespace tickring::remoting {
namespace {

constexpr std::uint32_t bit_of(store_change about) {
  return 1U << static_cast<unsigned>(about);
}

}  // namespace

class node_remoting::link final : public executor_link {
public:
  link(std::recursive_mutex& mutex, channel_ptr channel, group_ptr group, delivery_handler on_delivery)
      : mutex_(mutex),
        channel_(std::move(channel)),
        group_(std::move(group)),
        on_delivery_(std::move(on_delivery)) {}

  ~link() override {
    const std::lock_guard lock(mutex_);
    channel_->forget(&on_delivery_);
  }

  void configure(group_ptr group, trigger_path /*path*/) override {
    group_ = std::move(group);
  }

  void stage(std::vector<trigger> triggers) override {
    const std::lock_guard lock(mutex_);
    channel_->stage(&on_delivery_, group_, std::move(triggers));
  }

  void release(due_time second) override {
    const std::lock_guard lock(mutex_);
    channel_->release(&on_delivery_, second);
  }

  void withdraw(std::vector<dispatch_id> ids) override {
    const std::lock_guard lock(mutex_);
    channel_->withdraw(&on_delivery_, ids);
  }

  void ask(executor_question question, answer_handler on_answer) override {
    const std::lock_guard lock(mutex_);
    channel_->ask(question, std::move(on_answer));
  }

private:
  std::recursive_mutex& mutex_;
  channel_ptr channel_;
  group_ptr group_;
  delivery_handler on_delivery_;
};

node_remoting::node_remoting(std::unique_ptr<carrier> line, const std::string& name, const time_source& clock)
    : line_(std::move(line)), clock_(clock), switchboard_(*line_, name, *this) {
  switchboard_.start();
}

void node_remoting::serve(std::optional<node_calls> node) {
  const std::lock_guard lock(mutex_);
  node_ = std::move(node);
}

// -- Peers

std::string node_remoting::address() const {
  return line_->address();
}

void node_remoting::set_peers(std::vector<node_record> peers) {
  std::set<std::string> addresses;
  for (auto& each : peers) {
    if (!each.address.empty()) {
      addresses.insert(std::move(each.address));
    }
  }
  const std::lock_guard lock(mutex_);
  other_nodes_.addresses.assign(addresses.begin(), addresses.end());
  for (const auto& [session, channel] : executors_) {
    switchboard_.send(session, other_nodes_);
  }
  switchboard_.keep_dialling(std::move(addresses));
}

void node_remoting::announce(store_change about) {
  if (unsent_changes_.fetch_or(bit_of(about)) == 0) {
    switchboard_.wake();
  }
}

bool node_remoting::refuses_connections(const std::string& address) {
  return line_->refuses_connections(address);
}

void node_remoting::ask_builtin(const std::string& node_name, const executor_question& question,
                                executor_link::answer_handler on_answer) {
  const std::lock_guard lock(mutex_);
  for (auto& [session, each] : peers_) {
    if (each.name == node_name) {
      each.questions.add(question, std::move(on_answer), clock_.now().steady);
      return each.questions.send_waiting(session);
    }
  }
  peer_network::ask_builtin(node_name, question, std::move(on_answer));
}

// -- Executors

std::unique_ptr<executor_link> node_remoting::connect(group_ptr group, const std::string& address,
                                                      trigger_path /*path*/, delivery_handler on_delivery) {
  const std::lock_guard lock(mutex_);
  return std::make_unique<link>(mutex_, channel_to(group->spec.name, address), group, std::move(on_delivery));
}

node_remoting::channel_ptr node_remoting::channel_to(const std::string& group, const std::string& address) {
  auto& channel = channels_[{group, address}];
  if (!channel) {
    channel = std::make_shared<executor_channel>(switchboard_, clock_);
  }
  return channel;
}

void node_remoting::enrol(session_id session, const wire::presence& executor) {
  const auto reply = [this, session, leaving = executor.leaving](std::string refusal) {
    switchboard_.send(session, wire::enrolment{leaving, std::move(refusal)});
  };
  if (!executors_.contains(session)) {
    auto channel = channel_to(executor.group, executor.address);
    if (!channel->attach(session, executor.process)) {
      return reply("another executor is connected as " + executor.address +
                   "; each needs a data folder of its own, and not a copy");
    }
    executors_.emplace(session, std::move(channel));
    switchboard_.send(session, other_nodes_);
  }
  if (node_) {
    node_->register_executor(
        {.group = executor.group, .address = executor.address, .leaving = executor.leaving}, reply);
  }
}

void node_remoting::take_results(session_id session, wire::results batch) {
  const auto reply = [this, session, ticket = batch.ticket](bool committed) {
    switchboard_.send(session, wire::results_taken{ticket, committed});
  };
  if (!node_) {
    return reply(false);
  }
  std::vector<run_result> results;
  results.reserve(batch.items.size());
  for (auto& [id, kind, message, output] : batch.items) {
    results.push_back({id, kind, std::move(message), std::move(output)});
  }
  node_->report_results(std::move(results), reply);
}

// -- Sessions

void node_remoting::opened(session_id session, const std::string& name, bool dialled) {
  const std::lock_guard lock(mutex_);
  if (dialled) {
    peers_.try_emplace(session, name, switchboard_);
  }
}

void node_remoting::received(session_id session, wire::message message) {
  const std::lock_guard lock(mutex_);
  const auto executor = executors_.find(session);
  if (const auto* presence = std::get_if<wire::presence>(&message)) {
    enrol(session, *presence);
  } else if (auto* results = std::get_if<wire::results>(&message)) {
    take_results(session, std::move(*results));
  } else if (const auto* receipt = std::get_if<wire::receipt>(&message);
             receipt != nullptr && executor != executors_.end()) {
    executor->second->hear(*receipt);
  } else if (auto* answer = std::get_if<wire::answer>(&message)) {
    if (executor != executors_.end()) {
      executor->second->hear(std::move(*answer));
    } else if (const auto asked = peers_.find(session); asked != peers_.end()) {
      asked->second.questions.hear(std::move(*answer));
    }
  } else if (node_) {
    pass_to_node(session, message);
  }
}

void node_remoting::pass_to_node(session_id session, const wire::message& message) {
  if (const auto* question = std::get_if<wire::question>(&message)) {
    node_->ask_builtin(question->asked(), [this, session, ticket = question->ticket](executor_answer answer) {
      switchboard_.send(session, wire::answer::to(ticket, std::move(answer)));
    });
  } else if (const auto* changes = std::get_if<wire::store_changes>(&message)) {
    for (const auto about : {store_change::notes, store_change::leases, store_change::roster}) {
      if ((changes->bits & bit_of(about)) != 0) {
        node_->peer_changed(about);
      }
    }
  }
}

void node_remoting::closed(session_id session) {
  const std::lock_guard lock(mutex_);
  peers_.erase(session);
  if (const auto executor = executors_.extract(session)) {
    executor.mapped()->detach(session);
  }
}

void node_remoting::woken() {
  const wire::store_changes unsent{unsent_changes_.exchange(0)};
  const std::lock_guard lock(mutex_);
  for (const auto& [session, each] : peers_) {
    switchboard_.send(session, unsent);
  }
}

void node_remoting::tick() {
  const std::lock_guard lock(mutex_);
  for (auto& [session, each] : peers_) {
    each.questions.expire(clock_.now().steady);
  }
  // One that no link and no session holds has nothing left to do.
  std::erase_if(channels_, [](const auto& entry) { return entry.second.use_count() == 1; });
  for (const auto& [key, channel] : channels_) {
    channel->tick();
  }
}

}  // namespace tickring::remoting
