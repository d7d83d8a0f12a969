// Usage: example_executor HOST:PORT CERTS_DIR DATA_DIR
#include <stdexcept>
#include <tickring/executor.hpp>

int main(int argc, char** argv) {
  if (argc != 4) {
    return 2;
  }
  tickring::executor executor(
      {.group = "billing", .servers = {argv[1]}, .cluster_certs = argv[2], .data_dir = argv[3]});

  executor.add_handler("closeUnpaid", [](tickring::job_run& run) {
    if (run.param().empty()) {
      throw std::invalid_argument("give the number of orders");  // The run fails with this reason.
    }
    for (int order = run.shard(); order < std::stoi(run.param()) && !run.cancelled(); order += run.shards()) {
      run.log("closing order " + std::to_string(order));
      run.sleep_for(std::chrono::milliseconds{50});
    }
  });

  executor.run();  // Until SIGTERM or Ctrl-C.
}
