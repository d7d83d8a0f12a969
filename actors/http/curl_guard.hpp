#pragma once

#include <curl/curl.h>

#include <filesystem>

namespace tickring {

/// `ca_file`, or else what `SSL_CERT_FILE` names, or else the system's.
std::filesystem::path authorities_file(const std::filesystem::path& ca_file);

/// What holds for each of the server's calls through libcurl: no proxy, only ordinary addresses, and our
/// choice of authorities. It must outlive the transfer.
class curl_guard {
public:
  /// With no `ca_file`, the authorities are those of `SSL_CERT_FILE`, or else the system's.
  curl_guard(CURL* transfer, const std::filesystem::path& ca_file);
  curl_guard(const curl_guard&) = delete;
  curl_guard& operator=(const curl_guard&) = delete;

  /// Why the transfer failed, if the guard was the cause; else null.
  const char* objection(CURLcode result) const;

private:
  static curl_socket_t open_socket(void* guard, curlsocktype purpose, curl_sockaddr* address);

  bool address_refused_ = false;
};

}  // namespace tickring
