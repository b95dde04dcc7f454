# Chromium as a phone against the real window. It skips where there is no Chromium.
set(classes
    PhoneGamesTest PhoneLayoutTest PhoneMatchTest PhonePageTest PhoneSeatTest PhoneTroubleTest)
list(TRANSFORM classes APPEND .cpp OUTPUT_VARIABLE sources)
add_executable(browser_tests ../support/main.cpp Chromium.cpp Phone.cpp PhoneFixture.cpp ${sources})
target_link_libraries(browser_tests PRIVATE noughts_desktop noughts_test_support)
use_precompiled_headers(browser_tests)
add_dependencies(browser_tests noughts-cli)
foreach(class IN LISTS classes)
    add_test(NAME browser/${class} COMMAND browser_tests ${class})
    set_tests_properties(browser/${class} PROPERTIES
        LABELS heavy SKIP_RETURN_CODE ${skipped_status} COST 1000)
endforeach()
