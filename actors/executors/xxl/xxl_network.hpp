#pragma once

#include <filesystem>
#include <memory>

#include "actors/executors/executor_link.hpp"

namespace tickring::xxl {

class io_threads;

/// Makes links to XXL-Job executors, which share one I/O thread.
///
/// A link's destructor waits for that thread to report what is open (`withdrawn` if it was not written,
/// `silent` if it was). No handler is called, or kept, after it.
class xxl_network {
public:
  /// An empty `ca_file` stands for the system's authorities. Throws `input_error` if it cannot be read.
  explicit xxl_network(const std::filesystem::path& ca_file);
  xxl_network(const xxl_network&) = delete;
  xxl_network& operator=(const xxl_network&) = delete;
  ~xxl_network();

  std::unique_ptr<executor_link> connect(group_ptr group, const std::string& address, trigger_path path,
                                         delivery_handler on_delivery);

private:
  std::shared_ptr<io_threads> threads_;
};

}  // namespace tickring::xxl
