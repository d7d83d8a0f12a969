

#include "actors/shell.hpp"
#include "storage/catalog/executors.hpp"
#include "storage/scheduling/scheduler_store.hpp"

namespace tickring {
namespace {

class store_state {
public:
  using interface = store_actor;
  static constexpr const char* name = "store";

  store_state(interface::pointer self, context_ptr context) : self_(self), context_(std::move(context)) {}

  interface::behavior_type make_behavior() {
    return {
        [this](const lease_request& request) {
          return attempt(write_trouble_, [&] { return review_lease(request); });
        },
        [this](msg::release_lease) {
          return attempt(write_trouble_, [&] {
            store().release_lease();
            return msg::done{};
          });
        },
        [this](const msg::read_due& request) {
          return attempt(read_trouble_, [&] { return store().read_due(request.horizon, request.limit); });
        },
        [this](plan& planned) {
          return attempt(write_trouble_, [&] { return msg::fires{store().commit_plan(std::move(planned))}; });
        },
        [this](const msg::commit& request) {
          return attempt(write_trouble_, [&] { return commit(*request.batch); });
        },
        [this](const unmatched_results& unmatched) {
          return attempt(read_trouble_, [&] { return store().sort_unmatched(unmatched); });
        },
        [this](const msg::find_earlier_run& request) {
          return attempt(read_trouble_, [&] {
            return msg::earlier_run{store().find_earlier_run(request.address, request.before)};
          });
        },
        [this](const msg::sync_roster& request) {
          auto& trouble = request.registrations.empty() ? read_trouble_ : write_trouble_;
          return attempt(trouble, [&] { return sync_roster(request.registrations); });
        },
    };
  }

private:
  /// Opened here rather than in the constructor, so that a failure is an error like any other.
  storage::database& db() {
    if (!db_) {
      db_ = context_->open_store();
    }
    return *db_;
  }

  storage::scheduler_store& store() {
    return store_ ? *store_ : store_.emplace(db(), context_->settings, *context_->clock);
  }

  lease_review review_lease(const lease_request& request) {
    auto review = store().review_lease(request);
    if (review.why_aside.empty() != why_aside_.empty()) {
      spdlog::warn("{}", review.why_aside.empty() ? "this node's clock is right again" : review.why_aside);
    }
    why_aside_ = review.why_aside;
    post_trouble();
    return review;
  }

  commit_receipt commit(const group_commit& batch) {
    const auto began = context_->clock->now().steady;
    auto receipt = store().commit(batch);
    const auto took = context_->clock->now().steady - began;
    context_->board->measure([took](node_meters& meters) { meters.commit_times.observe(took); });
    return receipt;
  }

  roster sync_roster(const std::vector<registration>& registrations) {
    const auto now = context_->clock->now().wall;
    if (!registrations.empty()) {
      db().write([&] { storage::save_registrations(db(), registrations, now); });
    }
    return storage::load_roster(db(), context_->settings, now);
  }

  /// A full disk still reads, so a good read does not clear the trouble with writes.
  template <class Work>
  caf::result<std::invoke_result_t<Work>> attempt(std::string& trouble, const Work& work) {
    try {
      auto reply = work();
      set_trouble(trouble, {});
      return reply;
    } catch (const storage::lease_lost& lost) {
      return end_with(lost);
    } catch (const storage::outcome_unknown& unknown) {
      return end_with(unknown);
    } catch (const storage::store_error& error) {
      set_trouble(trouble, fmt::format("the store failed: {}", error.what()));
      return failure(trouble);
    }
  }

  /// What the actors hold may no longer match the store, so the node starts again from it.
  caf::error end_with(const storage::store_error& error) {
    self_->quit(failure(error.what()));
    return failure(error.what());
  }

  void set_trouble(std::string& trouble, std::string cause) {
    if (trouble == cause) {
      return;
    }
    if (cause.empty()) {
      spdlog::info("the store works again");
    } else {
      spdlog::error("{}; nothing is sent until it can be recorded", cause);
    }
    trouble = std::move(cause);
    post_trouble();
  }

  void post_trouble() {
    const auto& with_store = write_trouble_.empty() ? read_trouble_ : write_trouble_;
    context_->board->update(
        [&](node_status& status) { status.trouble = with_store.empty() ? why_aside_ : with_store; });
  }

  interface::pointer self_;
  context_ptr context_;
  std::unique_ptr<storage::database> db_;
  std::optional<storage::scheduler_store> store_;
  std::string read_trouble_;
  std::string write_trouble_;
  std::string why_aside_;
};

}  // namespace

store_actor spawn_store(caf::actor_system& system, const context_ptr& context) {
  return context->detach_store ? system.spawn<shell<store_state>, caf::detached>(context)
                               : system.spawn<shell<store_state>>(context);
}

}  // namespace tickring
