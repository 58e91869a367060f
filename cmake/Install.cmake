# Installs the headers, the licences and the CMake package. muster_library adds the libraries, and app/ the program.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)
set(muster_package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/muster)

install(DIRECTORY engine/include/muster TYPE INCLUDE COMPONENT development)
install(FILES LICENSE LICENSE-DejaVu TYPE DOC COMPONENT development)

install(DIRECTORY cmake/windows DESTINATION ${muster_package_folder} COMPONENT development)

# A program that was written for one release works with the later ones.
write_basic_package_version_file(muster-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(
  FILES cmake/muster-config.cmake cmake/Embed.cmake cmake/Libraries.cmake cmake/Pack.cmake cmake/WebPage.cmake
        cmake/WriteEmbedded.cmake cmake/WritePack.cmake LICENSE LICENSE-DejaVu ${PROJECT_BINARY_DIR}/muster-config-version.cmake
  DESTINATION ${muster_package_folder} COMPONENT development)
