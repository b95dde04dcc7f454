# The licences, and the source that the LGPL asks for where its code is linked statically.
set(folder ${CMAKE_INSTALL_BINDIR})
cmake_path(SET root NORMALIZE ${CMAKE_CURRENT_LIST_DIR}/../..)

install(FILES ${root}/LICENSE DESTINATION ${folder} RENAME LICENSE.txt)
install(DIRECTORY ${CMAKE_CURRENT_LIST_DIR}/licences DESTINATION ${folder})
configure_file(${CMAKE_CURRENT_LIST_DIR}/notice.txt.in README.txt @ONLY NEWLINE_STYLE CRLF)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/README.txt DESTINATION ${folder}/licences)

foreach(part app docs engine packaging resources tests translations ui)
    install(DIRECTORY ${root}/${part} DESTINATION ${folder}/source
        PATTERN node_modules EXCLUDE PATTERN __pycache__ EXCLUDE)
endforeach()
foreach(file CHANGELOG.md CMakeLists.txt CMakePresets.json LICENSE README.md dev environment.yml)
    install(FILES ${root}/${file} DESTINATION ${folder}/source)
endforeach()
