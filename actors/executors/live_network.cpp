#include "actors/executors/live_network.hpp"

#include "actors/executors/builtin/builtin_executor.hpp"
#include "actors/executors/builtin/builtin_link.hpp"
#include "actors/executors/xxl/xxl_network.hpp"

namespace tickring {

struct live_network::parts {
  explicit parts(const network_options& options)
      : remote(options.ca_file), builtin(std::make_shared<builtin::builtin_executor>(options)) {}

  xxl::xxl_network remote;
  std::shared_ptr<builtin::builtin_executor> builtin;
};

live_network::live_network(const network_options& options) : parts_(std::make_unique<parts>(options)) {}

live_network::~live_network() {
  parts_->builtin->shut_down();
}

void live_network::set_result_sink(result_sink sink) {
  parts_->builtin->set_result_sink(std::move(sink));
}

std::unique_ptr<executor_link> live_network::connect(group_ptr group, const std::string& address,
                                                     trigger_path path, delivery_handler on_delivery) {
  if (group->id == builtin_group) {
    return std::make_unique<builtin::builtin_link>(parts_->builtin, std::move(group), std::move(on_delivery));
  }
  return parts_->remote.connect(std::move(group), address, path, std::move(on_delivery));
}

void live_network::end_builtin_runs(const std::string& reason) {
  parts_->builtin->end_all(reason);
}

}  // namespace tickring
