#include "apps/operations/effects.hpp"

#include <utility>

#include "actors/node/node.hpp"

namespace tickring::operations {
namespace {

refusal not_yet_in_force(const node& scheduler) {
  const auto trouble = scheduler.status().trouble;
  return {refusal_kind::unavailable,
          "the change is stored and will take effect, but the scheduler has not acted on it yet" +
              (trouble.empty() ? "" : ": " + trouble)};
}

stored_changes& awaited_by(const context& call) {
  auto& awaited = *call.awaited;
  return awaited ? *awaited : awaited.emplace();
}

void wait_for(node* scheduler, std::optional<stored_changes>& awaited, const effect_handler& on_done) {
  auto changes = std::exchange(awaited, std::nullopt);
  if (scheduler == nullptr || !changes) {
    return on_done(std::nullopt);
  }
  scheduler->await_changes(std::move(*changes), [scheduler, on_done](bool in_force) {
    on_done(in_force ? std::nullopt : std::optional(not_yet_in_force(*scheduler)));
  });
}

}  // namespace

void await_notes(const context& call, const std::vector<storage::note_id>& notes) {
  auto& awaited = awaited_by(call).notes;
  awaited.insert(awaited.end(), notes.begin(), notes.end());
}

void await_roster(const context& call) {
  awaited_by(call).roster = true;
}

void when_in_force(const context& call, const effect_handler& on_done) {
  wait_for(call.scheduler, *call.awaited, on_done);
}

http::responder holding_replies(const context& call, http::responder respond,
                                std::function<http::response(const refusal&)> reply_if_late) {
  return [scheduler = call.scheduler, awaited = call.awaited, respond = std::move(respond),
          reply_if_late = std::move(reply_if_late)](http::response response) {
    // Shared, so that a large body is not copied with the handler.
    const auto held = std::make_shared<http::response>(std::move(response));
    wait_for(scheduler, *awaited, [held, respond, reply_if_late](const std::optional<refusal>& late) {
      respond(late ? reply_if_late(*late) : std::move(*held));
    });
  };
}

roster_ptr current_roster(const context& call) {
  auto known = call.scheduler != nullptr ? call.scheduler->executors() : nullptr;
  return known ? known : std::make_shared<roster>();
}

}  // namespace tickring::operations
