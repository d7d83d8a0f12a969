#include <fmt/core.h>

#include "apps/commands/output.hpp"
#include "apps/commands/terminal.hpp"
#include "apps/server/data_folder.hpp"
#include "apps/server/settings.hpp"
#include "messages/text/input_error.hpp"
#include "storage/restores/copied_store.hpp"
#include "storage/schema.hpp"
#include "storage/servers/servers.hpp"
#include "storage/servers/store_copy.hpp"

namespace tickring::commands {
namespace {

int copy_to_server(const arguments& typed) {
  const auto target = typed.has("to") ? typed.find("to") : variable_value("TICKRING_DB");
  if (!target) {
    throw input_error("name the database with --to URL, or in TICKRING_DB");
  }
  const auto open_server = storage::server_opener(*target);
  const std::filesystem::path data_dir =
      typed.find("data-dir").value_or(variable_value("TICKRING_DATA_DIR").value_or(default_data_dir()));
  const auto source = typed.has("from") ? "sqlite:" + typed.text("from") : "";
  require_store(data_dir, source);
  const data_folder_claim claim(data_dir, source);
  const auto sqlite = store_opener(data_dir, source)();
  storage::migrate(*sqlite);
  const auto done = [&] {
    progress_bar bar("Copying");
    return storage::copy_into_server(*sqlite, *open_server(), std::bind_front(&progress_bar::update, &bar));
  }();
  storage::mark_as_copied(*sqlite, storage::describe_server(*target));
  return report(
      typed, json::object{{"tables", done.tables}, {"rows", done.rows}},
      fmt::format("Copied {} of {} to {}. Start the server with --db to use it.", counted(done.rows, "row"),
                  counted(done.tables, "table"), storage::describe_server(*target)));
}

}  // namespace

std::vector<command> store_commands() {
  return {
      {.name = "store",
       .summary = "Move the store to a database server",
       .examples = {"store copy --to postgresql://tickring@db1/tickring"},
       .subcommands = {{"copy",
                        "Copy a stopped server's SQLite store into an empty PostgreSQL or MySQL database",
                        {{"--to", "URL", "postgresql://... or mysql://...; TICKRING_DB unless set"},
                         {"--data-dir", "DIR", "The server's data folder"},
                         {"--from", "FILE", "The SQLite file, if it is not the data folder's own"},
                         json_flag},
                        {"store copy --data-dir /var/lib/tickring --to postgresql://tickring@db1/tickring"},
                        copy_to_server}}}};
}

}  // namespace tickring::commands
