noughts_library(noughts_desktop
    SOURCES
        BoardMenuController.cpp ClipboardController.cpp Desktop.cpp GameController.cpp
        OpponentController.cpp ViewController.cpp
    LINKS noughts_ui noughts_wording)

add_executable(noughts WIN32 main.cpp)
target_link_libraries(noughts PRIVATE noughts_desktop)
install(TARGETS noughts)
