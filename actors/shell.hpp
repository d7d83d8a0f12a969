#pragma once

#include <spdlog/spdlog.h>

#include <caf/actor_system.hpp>
#include <caf/send.hpp>
#include <caf/typed_event_based_actor.hpp>
#include <caf/typed_response_promise.hpp>
#include <optional>
#include <string>

#include "actors/node_context.hpp"

namespace tickring {

template <class Reply>
using promise = caf::typed_response_promise<Reply>;

inline caf::error failure(std::string cause) {
  return caf::make_error(caf::sec::runtime_error, std::move(cause));
}

inline std::string cause_of(const caf::error& error) {
  const auto& context = error.context();
  return context.match_elements<std::string>() ? context.get_as<std::string>(0) : to_string(error);
}

/// Makes an actor of a `State` class, which has an `interface`, a `name` and `make_behavior()`. The state
/// goes when the actor ends, which breaks the cycles between actors that hold each other's handles.
template <class State>
class shell final : public State::interface::base {
public:
  template <class... Arguments>
  explicit shell(caf::actor_config& config, Arguments&&... arguments)
      : State::interface::base(config), state_(std::in_place, this, std::forward<Arguments>(arguments)...) {
    // CAF's own handlers would end the actor for an error that nobody awaits, and say little about an
    // exception.
    this->set_error_handler([](caf::error& error) { spdlog::debug("{}: {}", State::name, cause_of(error)); });
    this->set_exception_handler([](std::exception_ptr& thrown) {
      try {
        std::rethrow_exception(thrown);
      } catch (const std::exception& exception) {
        return failure(fmt::format("{}: {}", State::name, exception.what()));
      }
    });
  }

  typename State::interface::behavior_type make_behavior() override {
    return state_->make_behavior();
  }

  void on_exit() override {
    state_.reset();
  }

  const char* name() const override {
    return State::name;
  }

private:
  std::optional<State> state_;
};

/// For an actor that blocks on the store. It gets a thread of its own, unless a test is to step it.
template <class State, class Context, class... Arguments>
typename State::interface spawn_blocking(caf::actor_system& system, const Context& context,
                                         Arguments... arguments) {
  return context->detach_store ? system.spawn<shell<State>, caf::detached>(context, arguments...)
                               : system.spawn<shell<State>>(context, arguments...);
}

}  // namespace tickring
