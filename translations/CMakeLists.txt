# `cmake --build build/release --target update_translations` collects the strings to translate.
find_package(Qt6 QUIET COMPONENTS LinguistTools)
if(TARGET Qt6::lupdate)
    add_custom_target(update_translations
        COMMAND Qt6::lupdate -locations none -no-obsolete app ui -ts translations/noughts_en.ts
        WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endif()
