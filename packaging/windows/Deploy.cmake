# What the programs need beside them. Qt's windeployqt runs only on Windows, so it is listed here.
set(folder ${CMAKE_INSTALL_BINDIR})

install(FILES $<TARGET_RUNTIME_DLLS:noughts> qt.conf DESTINATION ${folder})
# `noughts --help` uses the offscreen platform.
install(IMPORTED_RUNTIME_ARTIFACTS Qt6::QWindowsIntegrationPlugin Qt6::QOffscreenIntegrationPlugin
    DESTINATION ${folder}/plugins/platforms)
install(IMPORTED_RUNTIME_ARTIFACTS Qt6::QSQLiteDriverPlugin DESTINATION ${folder}/plugins/sqldrivers)

# Qt's own words, such as those on a dialog's buttons, in each of our languages.
file(GLOB translations RELATIVE ${PROJECT_SOURCE_DIR}/translations ${PROJECT_SOURCE_DIR}/translations/*.ts)
list(TRANSFORM translations REPLACE "noughts_(.+)\\.ts" "${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS}/qtbase_\\1.qm")
install(FILES ${translations} DESTINATION ${folder}/translations)

# The compiler's libraries, and SDL, which is loaded at the first sound.
cmake_path(GET CMAKE_CXX_COMPILER PARENT_PATH compiler_folder)
foreach(library libgcc_s_seh-1 libstdc++-6 libwinpthread-1 SDL2)
    find_file(${library}_DLL ${library}.dll REQUIRED NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH
        PATHS ${compiler_folder} ${CMAKE_CXX_IMPLICIT_LINK_DIRECTORIES} ${SDL2_INCLUDE_DIR}/../../bin)
    install(FILES ${${library}_DLL} DESTINATION ${folder})
endforeach()
