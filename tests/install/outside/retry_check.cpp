#include <iostream>
#include <tests/harness/testbed.hpp>

int main() {
  using namespace std::chrono_literals;
  tickring::harness::testbed bed;
  bed.add_executor("billing", "http://a/").handles({{.succeeds = false}, {.takes = 2s}});
  bed.apply("jobs: [{name: sync, every: 1m, group: billing, handler: sync, retry: 1}]");
  bed.run_for(90s);
  std::cout << bed.executions("sync").size() << " attempts\n";
}
