#pragma once

#include <atomic>
#include <mutex>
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
    stalls,          ///< The next request is passed on without its last bytes, and from then on `silent`.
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

  /// How many times a client has spoken and then been answered.
  int round_trips() const {
    return round_trips_;
  }

  /// All that clients have sent since the last call.
  std::string take_requests();

private:
  struct circuit {
    int client = -1;
    int server = -1;
    bool drops_reply = false;
    bool awaits_reply = false;
  };

  void relay(const std::stop_token& stop);
  void accept_client();
  bool pass_requests(circuit& link);
  bool pass_replies(circuit& link);

  int server_port_ = 0;
  int listener_;
  std::string url_;
  std::vector<circuit> circuits_;
  std::atomic<fault> fault_ = fault::none;
  std::atomic<int> rounds_ = 0;
  std::atomic<int> round_trips_ = 0;
  std::mutex requests_mutex_;
  std::string requests_;
  std::jthread thread_;
};

}  // namespace tickring::storage
