#include "actors/remoting/switchboard.hpp"

#include <spdlog/spdlog.h>

#include <caf/io/basp_broker.hpp>
#include <caf/io/middleman.hpp>
#include <caf/io/scribe.hpp>
#include <caf/send.hpp>
#include <caf/typed_event_based_actor.hpp>
#include <map>
#include <mutex>
#include <random>

#include "actors/remoting/member_actor.hpp"

namespace tickring::remoting {
namespace {

constexpr duration between_ticks{100};
constexpr duration between_heartbeats{500};
constexpr duration between_dials{200};
constexpr duration between_dials_of_other_version{2000};
constexpr std::chrono::seconds between_warnings_of_outsiders{10};

/// CAF finds the published actor by a port's number, which here is only a label.
constexpr std::uint16_t published_port = 1;

std::string other_version(const wire::hello& theirs) {
  return fmt::format("'{}' speaks the protocol {}, and this member speaks {}", theirs.name, theirs.protocol,
                     wire::protocol);
}

}  // namespace

class switchboard::core : public std::enable_shared_from_this<core> {
public:
  core(carrier& line, std::string own_name, session_listener& listener)
      : line_(line), own_name_(std::move(own_name)), listener_(&listener) {}

  void start() {
    broker_ = line_.system().middleman().named_broker<caf::io::basp_broker>(caf::atom("BASP"));
    actor_ = line_.system().spawn(make_behavior, shared_from_this());
    line_.accept([this](const caf::io::scribe_ptr& connection, const std::string& failure) {
      post([this, connection, failure] { accepted(connection, failure); });
    });
    caf::anon_send(actor_, caf::tick_atom::value);
  }

  void stop() {
    const std::lock_guard turn(turn_mutex_);
    listener_ = nullptr;
    line_.stop();
    const std::lock_guard lock(mutex_);
    caf::anon_send_exit(std::exchange(actor_, nullptr), caf::exit_reason::user_shutdown);
    broker_ = nullptr;
    sessions_.clear();
    tasks_.clear();
  }

  void post(std::function<void()> task) {
    const std::lock_guard lock(mutex_);
    tasks_.push_back(std::move(task));
    if (tasks_.size() == 1) {
      caf::anon_send(actor_, caf::update_atom::value);
    }
  }

  void send(session_id id, wire::message body) {
    const std::lock_guard lock(mutex_);
    if (const auto found = sessions_.find(id); found != sessions_.end()) {
      send_to(found->second.peer, {id, ++found->second.sent, std::move(body)});
    }
  }

  void keep_dialling(std::set<std::string> addresses) {
    wanted_ = std::move(addresses);
    std::erase_if(dials_, [this](const auto& entry) {
      return !entry.second.engaged && !wanted_.contains(entry.first);
    });
    dial_what_is_due();
  }

  void wake() {
    listener_->woken();
  }

private:
  struct session {
    member_actor peer;
    std::string address;  ///< Empty if the other member dialled.
    steady_time heard_at;
    bool open = false;
    std::uint64_t sent = 0;
    std::uint64_t received = 0;
  };

  struct dial {
    bool engaged = false;  ///< It is connecting, or has a session.
    steady_time again_at{};
    std::string failure;  ///< The last that was logged.
  };

  static member_actor::behavior_type make_behavior(member_actor::pointer self,
                                                   const std::shared_ptr<core>& connections) {
    connections->self_ = self;
    self->set_error_handler([](caf::error&) {});
    self->set_down_handler([connections](const caf::down_msg& down) {
      connections->take_turn([&] {
        connections->close_if([&down](const session& each) { return each.peer.address() == down.source; },
                              "the connection was closed");
      });
    });
    return {
        [connections](wire::envelope& received) {
          connections->take_turn([&] { connections->receive(received); });
        },
        [connections](caf::tick_atom) { connections->take_turn([&] { connections->tick(); }); },
        [connections](caf::update_atom) { connections->take_turn([&] { connections->do_tasks(); }); },
    };
  }

  /// All that the actor does goes through here, so that none of it follows `stop`.
  void take_turn(const std::function<void()>& work) {
    const std::lock_guard turn(turn_mutex_);
    if (listener_ != nullptr) {
      work();
    }
  }

  steady_time now() const {
    return self_->clock().now();
  }

  void do_tasks() {
    std::unique_lock lock(mutex_);
    const auto tasks = std::exchange(tasks_, {});
    lock.unlock();
    for (const auto& task : tasks) {
      task();
    }
  }

  void send_to(const member_actor& peer, wire::envelope sent) const {
    caf::send_as(actor_, peer, std::move(sent));
  }

  wire::hello greeting() const {
    return {std::string(wire::protocol), own_name_};
  }

  void tick() {
    self_->delayed_send(self_, between_ticks, caf::tick_atom::value);
    close_if([this](const session& each) { return is_silent(each); }, "it has fallen silent");
    if (now() >= next_heartbeat_) {
      next_heartbeat_ = now() + between_heartbeats;
      for (const auto& [id, each] : sessions_) {
        send(id, wire::heartbeat{});
      }
    }
    dial_what_is_due();
    listener_->tick();
  }

  // -- Connecting

  void dial_what_is_due() {
    for (const auto& address : wanted_) {
      auto& state = dials_[address];
      if (state.engaged || now() < state.again_at) {
        continue;
      }
      state.engaged = true;
      line_.dial(address, [this, address](const caf::io::scribe_ptr& connection, const std::string& failure) {
        post([this, address, connection, failure] {
          return connection ? connect(address, connection) : dial_failed(address, failure);
        });
      });
    }
  }

  void connect(const std::string& address, const caf::io::scribe_ptr& connection) {
    // The broker's own timeout ends a handshake that gets no answer.
    self_->request(broker_, caf::infinite, caf::connect_atom::value, connection, published_port)
        .then(
            [this, address](const caf::node_id&, const caf::strong_actor_ptr& peer,
                            const std::set<std::string>&) {
              take_turn([&] {
                if (!peer) {
                  return dial_failed(address, "no Tickring node is there");
                }
                begin_session(random_(), caf::actor_cast<member_actor>(peer), address);
              });
            },
            [this, address](const caf::error&) {
              take_turn([&] { dial_failed(address, "it did not complete the handshake"); });
            });
  }

  void dial_failed(const std::string& address, const std::string& failure) {
    auto& state = dials_[address];
    state.engaged = false;
    state.again_at = std::max(state.again_at, now() + between_dials);
    if (std::exchange(state.failure, failure) != failure) {
      spdlog::warn("No remoting with {}: {}", address, failure);
    }
  }

  void accepted(const caf::io::scribe_ptr& connection, const std::string& failure) {
    if (connection) {
      caf::anon_send(broker_, caf::publish_atom::value, connection, published_port,
                     caf::actor_cast<caf::strong_actor_ptr>(actor_), std::set<std::string>());
    } else if (!failure.empty()) {
      warn_of_outsider(failure);
    }
  }

  void warn_of_outsider(const std::string& failure) {
    if (auto& quiet_until = quiet_about_[failure]; now() >= quiet_until) {
      quiet_until = now() + between_warnings_of_outsiders;
      spdlog::warn("Refused a remoting connection: {}", failure);
    }
  }

  // -- Sessions

  void begin_session(session_id id, const member_actor& peer, const std::string& address) {
    self_->monitor(peer);
    {
      const std::lock_guard lock(mutex_);
      sessions_.emplace(id, session{peer, address, now()});
    }
    send(id, greeting());
  }

  /// Answers the first message of a session that another member has dialled.
  void welcome(const wire::envelope& first) {
    const auto* theirs = std::get_if<wire::hello>(&first.body);
    if (theirs == nullptr || !self_->current_sender()) {
      return;
    }
    const auto peer = caf::actor_cast<member_actor>(self_->current_sender());
    if (theirs->protocol == wire::protocol) {
      return begin_session(first.session, peer, {});
    }
    send_to(peer, {first.session, 1, greeting()});
    warn_of_outsider(other_version(*theirs));
  }

  void receive(wire::envelope& received) {
    const auto id = received.session;
    if (!sessions_.contains(id)) {
      welcome(received);
    }
    const auto found = sessions_.find(id);
    if (found == sessions_.end()) {
      return;
    }
    auto& own = found->second;
    // After a freeze, what has waited in the socket is too old to act on.
    if (is_silent(own) || received.number != ++own.received) {
      return close(id, "messages were lost or delayed");
    }
    own.heard_at = now();
    if (const auto* theirs = std::get_if<wire::hello>(&received.body)) {
      greeted(id, own, *theirs);
    } else if (own.open && !std::holds_alternative<wire::heartbeat>(received.body)) {
      listener_->received(id, std::move(received.body));
    }
  }

  void greeted(session_id id, session& own, const wire::hello& theirs) {
    if (theirs.protocol != wire::protocol) {
      dials_[own.address].again_at = now() + between_dials_of_other_version;
      return close(id, other_version(theirs));
    }
    if (!own.address.empty()) {
      dials_[own.address].failure.clear();
      spdlog::info("Connected to the node {} at {}", theirs.name, own.address);
    }
    own.open = true;
    listener_->opened(id, theirs.name, !own.address.empty());
  }

  bool is_silent(const session& each) const {
    return now() - each.heard_at > session_timeout;
  }

  void close_if(const std::function<bool(const session&)>& is_over, const std::string& cause) {
    for (auto next = sessions_.begin(); next != sessions_.end();) {
      if (const auto& [id, each] = *next++; is_over(each)) {
        close(id, cause);
      }
    }
  }

  void close(session_id id, const std::string& cause) {
    std::unique_lock lock(mutex_);
    const auto ended = std::move(sessions_.extract(id).mapped());
    lock.unlock();
    if (!ended.address.empty()) {
      dial_failed(ended.address, cause);
    }
    if (ended.open) {
      listener_->closed(id);
    }
  }

  carrier& line_;
  std::string own_name_;

  /// Held while the actor works. It alone changes what follows.
  std::mutex turn_mutex_;
  session_listener* listener_;
  member_actor::pointer self_ = nullptr;
  caf::actor broker_;
  std::set<std::string> wanted_;
  std::map<std::string, dial> dials_;
  std::map<std::string, steady_time> quiet_about_;
  steady_time next_heartbeat_{};
  std::mt19937_64 random_{(std::uint64_t{std::random_device()()} << 32U) | std::random_device()()};

  /// For what other threads touch: the tasks, the list of sessions, and their counts of messages sent.
  std::mutex mutex_;
  member_actor actor_;
  std::map<session_id, session> sessions_;
  std::vector<std::function<void()>> tasks_;
};

switchboard::switchboard(carrier& line, std::string own_name, session_listener& listener)
    : core_(std::make_shared<core>(line, std::move(own_name), listener)) {}

void switchboard::start() {
  core_->start();
}

switchboard::~switchboard() {
  core_->stop();
}

void switchboard::keep_dialling(std::set<std::string> addresses) {
  core_->post([connections = core_.get(), addresses = std::move(addresses)] {
    connections->keep_dialling(addresses);
  });
}

void switchboard::send(session_id session, wire::message message) {
  core_->send(session, std::move(message));
}

void switchboard::wake() {
  core_->post([connections = core_.get()] { connections->wake(); });
}

}  // namespace tickring::remoting
