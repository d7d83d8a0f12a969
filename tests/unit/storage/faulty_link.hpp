#pragma once

#include <atomic>
#include <string>
#include <thread>
#include <vector>

namespace tickring::storage {

/// A loopback proxy in front of a database server, which fails on demand.
class faulty_link {
public:
  enum class fault {
    none,
    silent,          ///< Connections stay open, and carry nothing.
    refusing,        ///< Connections are closed, and so is each new one.
    loses_commit,    ///< The next COMMIT's connection is closed instead of passing it on.
    loses_reply,     ///< The next COMMIT is passed on, and its connection closed instead of the reply.
    ends_at_commit,  ///< As `loses_reply`, and from then on `refusing`.
  };

  explicit faulty_link(const std::string& server_url);
  ~faulty_link();

  /// Returns once it is in force.
  void set(fault next);

  /// The server's URL by way of this link, with a short `read_timeout`.
  const std::string& url() const {
    return url_;
  }

private:
  struct circuit {
    int client = -1;
    int server = -1;
    bool drops_reply = false;
  };

  void relay(const std::stop_token& stop);
  void accept_client();
  bool pass_requests(circuit& link);
  bool pass_replies(const circuit& link);

  int server_port_ = 0;
  int listener_;
  std::string url_;
  std::vector<circuit> circuits_;
  std::atomic<fault> fault_ = fault::none;
  std::atomic<int> rounds_ = 0;
  std::jthread thread_;
};

}  // namespace tickring::storage
