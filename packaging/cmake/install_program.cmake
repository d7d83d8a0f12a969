set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME program)

install(TARGETS tickring)
tickring_install_output(tickring.1.gz "./tickring generate man | gzip -9n" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
install(FILES completion/tickring.bash DESTINATION "${CMAKE_INSTALL_DATADIR}/bash-completion/completions" RENAME tickring)
install(DIRECTORY "${PROJECT_SOURCE_DIR}/docs" TYPE DOC)
install(FILES "${PROJECT_SOURCE_DIR}/README.md" "${PROJECT_SOURCE_DIR}/README.zh-CN.md"
              "${PROJECT_SOURCE_DIR}/CHANGELOG.md" TYPE DOC)

# Debian's zsh looks in one folder for packages' files, and in another for everything else.
install(FILES completion/tickring.zsh DESTINATION "${CMAKE_INSTALL_DATADIR}/zsh/site-functions" RENAME _tickring
        COMPONENT local)
