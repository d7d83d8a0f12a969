#include "messages/text/text.hpp"

#include <catch2/catch.hpp>

#include "messages/model/secrets.hpp"
#include "messages/text/input_error.hpp"

using namespace tickring;
using namespace std::string_literals;

TEST_CASE("outside text is made valid UTF-8 with no NUL") {
  CHECK(clean_text("a\0b\xff!"s) == "ab\uFFFD!");
  CHECK(clean_text("订单", 4) == "订\uFFFD");
}

TEST_CASE("a secret is filled in by name, and taken out of what comes back") {
  const text_map secrets{{"db", "hunter2"}};
  CHECK(fill_secrets("x=${secret:db};${HOME}", secrets) == "x=hunter2;${HOME}");
  CHECK_THROWS_AS(fill_secrets("${secret:other}", secrets), input_error);
  CHECK(redact_secrets("bad password hunter2", secrets) == "bad password ${secret:db}");
  const job_spec spec{.action = http_action{.headers = {{"Key", "${secret:b}"}}}, .param = "${secret:a}"};
  CHECK(secrets_used_by(spec) == std::vector{"a"s, "b"s});
}

TEST_CASE("every form of a secret is taken out, whatever letters it has") {
  const auto value = GENERATE("hunter2"s, "p@ss/w0rd+x"s, " spaced out "s, "密码"s, "-+-+"s, "\n"s,
                              "BEGIN KEY\r\n  abcd/efgh\n====\nEND"s);
  const text_map secrets{{"key", value}, {"other", "unrelated"}};
  for (auto [form, shown] : texts_to_hide({{"key", value}})) {
    CAPTURE(form);
    CHECK(redact_secrets("<" + form + ">", secrets) == "<${secret:key}>");
    CHECK(redact_secrets(form.insert(form.size() / 2, 1, '\0'), secrets) == "${secret:key}");
  }
}
