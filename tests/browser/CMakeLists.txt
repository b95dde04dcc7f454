# Chromium as a phone against the real window. It skips where there is no Chromium.
add_executable(browser_tests ../support/main.cpp Chromium.cpp Phone.cpp PhoneTest.cpp)
target_link_libraries(browser_tests PRIVATE noughts_desktop noughts_test_support)
add_dependencies(browser_tests noughts-cli)
add_test(NAME browser/PhoneTest COMMAND browser_tests PhoneTest)
set_tests_properties(browser/PhoneTest PROPERTIES SKIP_RETURN_CODE ${skipped_status} COST 1000)
