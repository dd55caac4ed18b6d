# What is installed besides the two programs, and the Debian package of all of it.
set(desktop "${PROJECT_SOURCE_DIR}/resources/desktop")
add_custom_command(OUTPUT heddle.1.gz
    COMMAND bash "${PROJECT_SOURCE_DIR}/packaging/man_page.sh" $<TARGET_FILE:heddle> heddle.1.gz
    DEPENDS heddle "${PROJECT_SOURCE_DIR}/packaging/man_page.sh"
)
add_custom_target(man-page ALL DEPENDS heddle.1.gz)

set(documents "${CMAKE_INSTALL_DATADIR}/doc/heddle")
install(FILES "${PROJECT_BINARY_DIR}/heddle.1.gz" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
install(FILES "${desktop}/heddle.desktop" DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
install(FILES "${desktop}/heddle.xml" DESTINATION "${CMAKE_INSTALL_DATADIR}/mime/packages")
install(FILES "${desktop}/heddle.svg" DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps")
install(FILES "${desktop}/completion.bash" DESTINATION "${CMAKE_INSTALL_DATADIR}/bash-completion/completions" RENAME heddle)
install(DIRECTORY resources/schemas resources/examples DESTINATION "${CMAKE_INSTALL_DATADIR}/heddle")
install(DIRECTORY docs DESTINATION "${documents}" PATTERN "*.sh" EXCLUDE)
install(FILES README.md DESTINATION "${documents}")
install(FILES LICENSE DESTINATION "${documents}" RENAME copyright)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME heddle)
set(CPACK_PACKAGE_CONTACT "The Heddle project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "workbench for tuning GPU kernels")
set(CPACK_PACKAGE_DESCRIPTION "Compiles, runs and compares HIP and CUDA kernels, with or without a GPU.\nIt also plans a graph's memory, reads traces and chooses sparse formats.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What it runs, includes or loads as a plug-in. The libraries that it links are found from the programs.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "clang-22, lld-22, clang-tools-22, libamdhip64-dev, rocm-device-libs | rocm-device-libs-17, qt6-qpa-plugins, \
qt6-svg-plugins | libqt6svg6 (<< 6.5), fonts-dejavu-core"
)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "git, qt6-translations-l10n")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "fonts-noto-cjk, openssh-client")
include(CPack)
