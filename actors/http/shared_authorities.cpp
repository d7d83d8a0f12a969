#include "actors/http/shared_authorities.hpp"

#include <curl/curl.h>
#include <openssl/ssl.h>

#include <array>
#include <cstdlib>

namespace tickring {

std::filesystem::path authorities_file(const std::filesystem::path& ca_file) {
  // OpenSSL reads the variable by itself, but libcurl does not.
  const std::array<const char*, 3> choices{ca_file.c_str(), std::getenv("SSL_CERT_FILE"),
                                           curl_version_info(CURLVERSION_NOW)->cainfo};
  for (const char* file : choices) {
    if (file != nullptr && *file != '\0') {
      return file;
    }
  }
  return {};
}

shared_authorities::shared_authorities(const std::filesystem::path& ca_file)
    : file_(authorities_file(ca_file)) {}

bool shared_authorities::lend_to(void* tls_context) {
  std::error_code left_to_the_reading;
  const auto written_at = last_write_time(file_, left_to_the_reading);
  const std::lock_guard lock(mutex_);
  if (!store_ || written_at != written_at_) {
    written_at_ = written_at;
    store_.reset(X509_STORE_new(), X509_STORE_free);
    if (!store_ || X509_STORE_load_file(store_.get(), file_.c_str()) != 1) {
      store_.reset();
      return false;
    }
    // As libcurl does: an intermediate authority in the file is trusted without its root.
    X509_STORE_set_flags(store_.get(), X509_V_FLAG_PARTIAL_CHAIN);
  }
  return SSL_CTX_set1_verify_cert_store(static_cast<SSL_CTX*>(tls_context), store_.get()) == 1;
}

}  // namespace tickring
