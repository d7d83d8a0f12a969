#include "actors/process/blocking_pool.hpp"

#include <pthread.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <catch2/catch.hpp>
#include <future>
#include <latch>
#include <set>
#include <string>

namespace tickring {

TEST_CASE("a blocking pool runs tasks side by side, on no more threads than its limit") {
  struct seen_by_task {
    pid_t thread = 0;
    std::string name;
    int priority = 0;
  };
  constexpr std::size_t limit = 3;
  blocking_pool pool("test-pool", limit);
  // No task ends until three are running and all have been handed over.
  const auto gate = std::make_shared<std::latch>(limit + 1);
  std::vector<std::future<seen_by_task>> results;
  for (std::size_t number = 0; number < 3 * limit; ++number) {
    const auto result = std::make_shared<std::promise<seen_by_task>>();
    results.push_back(result->get_future());
    pool.run([gate, result, number] {
      if (number < limit) {
        gate->count_down();
      }
      gate->wait();
      std::array<char, 16> name{};
      pthread_getname_np(pthread_self(), name.data(), name.size());
      result->set_value({gettid(), name.data(), getpriority(PRIO_PROCESS, 0)});
    });
  }
  gate->count_down();
  std::set<pid_t> threads;
  for (auto& result : results) {
    const auto seen = result.get();
    threads.insert(seen.thread);
    CHECK(seen.name == "test-pool");
    CHECK(seen.priority == std::min(getpriority(PRIO_PROCESS, 0) + 5, 19));
  }
  CHECK(threads.size() == limit);
}

}  // namespace tickring
