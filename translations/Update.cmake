# Brings the .ts files up to date with the sources. Given CHECK_IN, it does so to copies in that
# folder, and fails if a translation is missing or outdated.
file(GLOB originals ${ROOT}/translations/*.ts)
foreach(original IN LISTS originals)
    cmake_path(GET original FILENAME name)
    set(updated ${original})
    if(CHECK_IN)
        set(updated ${CHECK_IN}/${name})
        file(MAKE_DIRECTORY ${CHECK_IN})
        file(COPY_FILE ${original} ${updated})
    endif()
    set(scope)
    if(name STREQUAL noughts_en.ts)
        set(scope -pluralonly)
    endif()
    execute_process(
        COMMAND ${LUPDATE} -silent -no-obsolete -locations none ${scope} -I ${ROOT} ${ROOT}/app ${ROOT}/ui -ts ${updated}
        COMMAND_ERROR_IS_FATAL ANY)
    file(READ ${original} before)
    file(READ ${updated} after)
    if(CHECK_IN AND (NOT before STREQUAL after OR after MATCHES "type=\"unfinished\""))
        message(SEND_ERROR "${name} is out of date: build the target collect_strings, then translate")
    endif()
endforeach()
