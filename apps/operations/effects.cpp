#include "apps/operations/effects.hpp"

#include <algorithm>
#include <future>
#include <thread>

#include "actors/node/node.hpp"
#include "storage/slices.hpp"

namespace tickring::operations {
namespace {

constexpr auto scheduler_patience = std::chrono::seconds{8};
constexpr std::chrono::microseconds first_note_poll{500};
constexpr std::chrono::microseconds longest_note_poll{10'000};

refusal not_yet_in_force(const node& scheduler) {
  const auto trouble = scheduler.status().trouble;
  return {refusal_kind::unavailable,
          "the change is stored and will take effect, but the scheduler has not acted on it yet" +
              (trouble.empty() ? "" : ": " + trouble)};
}

}  // namespace

void await_notes(const context& call, const std::vector<storage::note_id>& notes) {
  if (call.scheduler == nullptr) {
    return;
  }
  call.scheduler->poke();
  const auto deadline = std::chrono::steady_clock::now() + scheduler_patience;
  auto pause = first_note_poll;
  for (const auto slice : storage::slices_of(notes)) {
    while (!storage::pending_notes(call.db, std::vector(slice.begin(), slice.end())).empty()) {
      if (std::chrono::steady_clock::now() > deadline) {
        throw not_yet_in_force(*call.scheduler);
      }
      std::this_thread::sleep_for(pause);
      pause = std::min(pause + pause / 4, longest_note_poll);
    }
  }
}

void await_roster(const context& call) {
  if (call.scheduler == nullptr) {
    return;
  }
  const auto refreshed = std::make_shared<std::promise<void>>();
  const auto done = refreshed->get_future();
  call.scheduler->poke([refreshed] { refreshed->set_value(); });
  if (done.wait_for(scheduler_patience) != std::future_status::ready) {
    throw not_yet_in_force(*call.scheduler);
  }
}

roster_ptr current_roster(const context& call) {
  auto known = call.scheduler != nullptr ? call.scheduler->executors() : nullptr;
  return known ? known : std::make_shared<roster>();
}

}  // namespace tickring::operations
