find_package(Qt6 REQUIRED COMPONENTS LinguistTools)

# English has only the plural forms.
set(translations noughts_cs.ts noughts_de.ts noughts_en.ts noughts_es.ts noughts_fr.ts noughts_zh_CN.ts)
add_library(noughts_translations STATIC)
set_target_properties(noughts_translations PROPERTIES UNITY_BUILD OFF)
target_link_libraries(noughts_translations PRIVATE Qt6::Core)
qt_add_lrelease(noughts_translations TS_FILES ${translations} QM_FILES_OUTPUT_VARIABLE compiled OPTIONS -silent)
qt_add_resources(noughts_translations translations PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})

set(update ${CMAKE_COMMAND} -DLUPDATE=$<TARGET_FILE:Qt6::lupdate> -DROOT=${PROJECT_SOURCE_DIR})
add_custom_target(collect_strings COMMAND ${update} -P ${CMAKE_CURRENT_SOURCE_DIR}/Update.cmake)
if(BUILD_TESTING)
    add_test(NAME Translations
        COMMAND ${update} -DCHECK_IN=${CMAKE_CURRENT_BINARY_DIR}/check -P ${CMAKE_CURRENT_SOURCE_DIR}/Update.cmake)
endif()
