#pragma once

#include <filesystem>
#include <memory>
#include <mutex>

struct x509_store_st;

namespace tickring {

/// `ca_file`, or else what `SSL_CERT_FILE` names, or else the system's.
std::filesystem::path authorities_file(const std::filesystem::path& ca_file);

/// The certificate authorities, for all workers. libcurl would read them once for each, and the system's take
/// tens of milliseconds and a megabyte or two. They are read at their first use, and again if the file
/// changes.
class shared_authorities {
public:
  /// `ca_file` is as for `authorities_file`.
  explicit shared_authorities(const std::filesystem::path& ca_file);

  /// Makes an OpenSSL `SSL_CTX` verify by them. False if they cannot be read.
  bool lend_to(void* tls_context);

private:
  std::filesystem::path file_;
  std::mutex mutex_;
  std::filesystem::file_time_type written_at_;
  std::shared_ptr<x509_store_st> store_;
};

}  // namespace tickring
