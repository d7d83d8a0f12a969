#pragma once

#include <openssl/ssl.h>

#include <atomic>
#include <filesystem>
#include <functional>
#include <memory>
#include <mutex>
#include <string>
#include <thread>
#include <vector>

#include "actors/process/descriptor.hpp"

namespace tickring::testing {

struct seen_request {
  std::string head;
  std::string body;

  /// Such as `POST /run`.
  std::string target() const;
  std::string header(const std::string& name) const;
};

/// Takes a whole HTTP message apart.
seen_request split_message(const std::string& message);

struct scripted_reply {
  std::string bytes;  ///< Empty says nothing.
  bool close = false;
};

scripted_reply http_reply(int status, const std::string& body, const std::string& more_headers = {});

/// A self-signed certificate for `localhost` with its key, in one file.
std::filesystem::path make_certificate(const std::filesystem::path& folder);

/// A loopback port that is ours, and refuses connections until someone listens on `socket`.
struct reserved_port {
  reserved_port();
  std::string url(const std::string& origin = "http://127.0.0.1") const;

  builtin::descriptor socket;
  int number = 0;
};

/// An HTTP server on loopback, with a thread for each connection.
class fake_server : public reserved_port {
public:
  using script = std::function<scripted_reply(const seen_request&)>;

  /// With a certificate it speaks TLS.
  explicit fake_server(script reply_to, const std::filesystem::path& certificate = {});
  fake_server(const fake_server&) = delete;
  fake_server& operator=(const fake_server&) = delete;
  ~fake_server();

  std::vector<seen_request> requests() const;

  std::atomic<int> connections = 0;
  std::atomic<int> closed = 0;
  std::atomic<int> resets = 0;
  std::atomic<bool> saw_pipelining = false;

private:
  void serve(int client);

  script reply_to_;
  std::unique_ptr<SSL_CTX, decltype(&SSL_CTX_free)> tls_{nullptr, SSL_CTX_free};
  mutable std::mutex mutex_;
  std::vector<seen_request> requests_;
  std::vector<builtin::descriptor> clients_;
  std::vector<std::thread> threads_;
  std::thread acceptor_;
};

}  // namespace tickring::testing
