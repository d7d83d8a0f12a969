add_library(tickring_storage STATIC)
tickring_add_folders(tickring_storage . sqlite scheduling catalog history access)
target_link_libraries(tickring_storage PUBLIC tickring_messages
                                       PRIVATE system::soci_core system::soci_sqlite3 SQLite::SQLite3)
